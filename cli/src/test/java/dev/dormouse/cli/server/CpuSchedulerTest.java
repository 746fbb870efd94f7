package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class CpuSchedulerTest {
    private final AtomicLong nanos = new AtomicLong();
    private final AtomicInteger extraThreads = new AtomicInteger();
    private final CpuScheduler cpu = new CpuScheduler(1, extraThreads::addAndGet, nanos::get);
    private final List<String> order = new CopyOnWriteArrayList<>();

    private void work(CpuScheduler.Share share, long slices) {
        share.startWork();
        nanos.addAndGet(CpuScheduler.SHORT_TICK_NANOS);
        share.checkpoint();
        nanos.addAndGet(slices * CpuScheduler.SLICE_NANOS);
    }

    private CpuScheduler.Share afterWorking(long slices) {
        CpuScheduler.Share share = cpu.new Share();
        work(share, slices);
        share.stopWork();
        share.endTick();
        return share;
    }

    private Thread queue(String name, CpuScheduler.Share share) {
        int ahead = cpu.waiting();
        Thread thread = new Thread(() -> {
            work(share, 0);
            order.add(name);
            share.endTick();
        });
        thread.start();
        Await.until(() -> cpu.waiting() > ahead, order::toString);
        return thread;
    }

    @Test
    void shortTickNeverWaitsAndTheLeastRecentWorkGoesFirst() throws InterruptedException {
        CpuScheduler.Share longAgo = afterWorking(1_000);
        nanos.addAndGet(TimeUnit.MINUTES.toNanos(1));
        CpuScheduler.Share heavy = afterWorking(50);
        CpuScheduler.Share light = afterWorking(5);
        CpuScheduler.Share holder = cpu.new Share();
        work(holder, 0);
        List<Thread> threads = List.of(queue("heavy", heavy), queue("light", light), queue("long ago", longAgo));

        CpuScheduler.Share quiet = cpu.new Share();
        quiet.startWork();
        nanos.addAndGet(CpuScheduler.SHORT_TICK_NANOS - 1);
        assertEquals(0, quiet.checkpoint());
        assertEquals(4, extraThreads.get());

        holder.endTick();
        for (Thread thread : threads) {
            thread.join();
        }
        assertEquals(List.of("long ago", "light", "heavy"), order);
        assertEquals(0, extraThreads.get());
    }
}
