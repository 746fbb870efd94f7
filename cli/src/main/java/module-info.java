/**
 * The command line. It runs on the class path, and is compiled as a module so that it can use only those internal
 * packages that the runtime and the compiler export to it.
 */
module dev.dormouse.cli {
    requires com.fasterxml.jackson.core;
    requires com.google.gson;
    requires dev.dormouse.compiler;
    requires info.picocli;
    requires io.netty.buffer;
    requires io.netty.codec;
    requires io.netty.codec.http;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.transport;
    requires java.logging;
    requires java.net.http;
    requires java.xml;
    requires jdk.httpserver;
    requires jdk.management;
    requires micrometer.core;
    requires micrometer.registry.prometheus;
    requires org.eclipse.lsp4j;
    requires org.eclipse.lsp4j.jsonrpc;
    requires org.jline.reader;
    requires org.jline.terminal;

    uses dev.dormouse.cli.server.ClusterModule;
}
