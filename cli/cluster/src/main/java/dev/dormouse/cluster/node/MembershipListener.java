package dev.dormouse.cluster.node;

import dev.dormouse.cli.server.ServerLog;
import dev.dormouse.cluster.database.ClusterLease;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.Props;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.ClusterEvent;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;

/** Logs nodes coming and going, and tells the lease of those that are removed. */
final class MembershipListener extends AbstractActor {
    private final ClusterLease lease;
    private final ServerLog log;

    private MembershipListener(ClusterLease lease, ServerLog log) {
        this.lease = lease;
        this.log = log;
    }

    static Props props(ClusterLease lease, ServerLog log) {
        return Props.create(MembershipListener.class, () -> new MembershipListener(lease, log));
    }

    @Override
    public void preStart() {
        Cluster.get(getContext().getSystem())
                .subscribe(
                        getSelf(),
                        ClusterEvent.initialStateAsEvents(),
                        ClusterEvent.MemberUp.class,
                        ClusterEvent.MemberDowned.class,
                        ClusterEvent.MemberRemoved.class,
                        ClusterEvent.ReachabilityEvent.class);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(ClusterEvent.MemberUp.class, event -> write(event.member(), "is up"))
                .match(ClusterEvent.UnreachableMember.class, event -> write(event.member(), "does not answer"))
                .match(ClusterEvent.ReachableMember.class, event -> write(event.member(), "answers again"))
                // Every node hears of this before any of the downed node's rooms is placed again.
                .match(
                        ClusterEvent.MemberDowned.class,
                        event -> lease.onRemoved(event.member().uniqueAddress().longUid()))
                .match(ClusterEvent.MemberRemoved.class, this::writeRemoval)
                .build();
    }

    /** A node that ends is told that every member was removed, which is not news of them. */
    private void writeRemoval(ClusterEvent.MemberRemoved event) {
        if (event.previousStatus().equals(MemberStatus.exiting())) {
            write(event.member(), "has left");
        } else if (event.previousStatus().equals(MemberStatus.down())) {
            write(event.member(), "was removed");
        }
    }

    private void write(Member member, String what) {
        log.write("the node " + NodeAddress.describe(member.address()) + " " + what);
    }
}
