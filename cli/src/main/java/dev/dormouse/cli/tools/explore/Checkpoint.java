package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.play.local.HostState;
import dev.dormouse.runtime.Save;

/**
 * A run as it stood after some inputs, so that another can go on from there without playing them again. Any thread may
 * use it.
 */
record Checkpoint(int inputs, Save save, HostState host, RunRecorder.Progress progress) {}
