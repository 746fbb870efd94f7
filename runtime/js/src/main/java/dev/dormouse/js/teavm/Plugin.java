package dev.dormouse.js.teavm;

import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** TeaVM finds this through {@code META-INF/services}. */
public final class Plugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new ClassPatcher());
        host.add(new CastRewriter());
        host.add(new RecordRewriter());
    }
}
