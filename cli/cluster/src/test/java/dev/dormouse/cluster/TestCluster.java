package dev.dormouse.cluster;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Three nodes, and for each a load balancer that tries that node first. */
final class TestCluster implements AutoCloseable {
    final List<NodeProcess> nodes;
    final String database;

    private final List<String> javaOptions;
    private final TestAuthority authority;
    private final List<TcpProxy> balancers = new ArrayList<>();

    TestCluster(Path folder, String database, boolean tls, List<String> javaOptions) throws Exception {
        this.javaOptions = javaOptions;
        this.database = database;
        nodes = List.of(new NodeProcess(folder), new NodeProcess(folder), new NodeProcess(folder));
        authority = tls ? new TestAuthority(folder) : null;
        List<Integer> ports =
                new ArrayList<>(nodes.stream().map(node -> node.port).toList());
        for (int i = 0; i < nodes.size(); i++) {
            balancers.add(new TcpProxy(ports));
            Collections.rotate(ports, -1);
        }
    }

    void start(NodeProcess node, Path story) throws Exception {
        String peers = nodes.stream().map(peer -> peer.address).collect(joining(","));
        List<String> flags =
                new ArrayList<>(List.of("--database=" + database, "--cluster=" + node.address, "--peers=" + peers));
        if (authority != null) {
            TestAuthority.Identity identity = authority.issue("127.0.0.1");
            flags.add("--cluster-cert=" + identity.certificate());
            flags.add("--cluster-key=" + identity.key());
            flags.add("--cluster-ca=" + identity.authority());
        }
        node.start(NodeProcess.dormouse(javaOptions), story, flags);
    }

    /** The port of the balancer that prefers this node. */
    int balancerPort(NodeProcess node) {
        return balancers.get(nodes.indexOf(node)).port();
    }

    Workload play(int rooms) {
        return new Workload(rooms, balancers.stream().map(TcpProxy::port).toList(), this::logs);
    }

    String logs() {
        return nodes.stream()
                .map(node -> "--- " + node.address + "\n" + node.log())
                .collect(joining());
    }

    @Override
    public void close() throws IOException {
        nodes.forEach(NodeProcess::kill);
        for (TcpProxy balancer : balancers) {
            balancer.close();
        }
    }
}
