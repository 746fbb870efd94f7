package dev.dormouse.runtime.internal.save.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a renamed knot by its content, among the knots that the save does not mention. */
public final class RenameDetector {
    /** A knot with nothing counted in it is known only by its first words, so it needs about five. */
    private static final int MIN_SKETCH_BITS = 8;

    /** A feature that more knots have says little, and counting it would take quadratic time. */
    private static final int MAX_OWNERS = 50;

    private record Feature(Anchor.Kind kind, long words) {
        /** A choice's following text may name the knot, so its own text is better evidence. */
        Feature(Anchor anchor) {
            this(anchor.kind(), anchor.kind() == Anchor.Kind.SECTION ? anchor.following() : anchor.words());
        }
    }

    private final Map<Feature, List<KnotOutline>> owners = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    public RenameDetector(ProgramIndex programIndex, Set<String> known) {
        for (String knot : programIndex.knots()) {
            KnotOutline outline = known.contains(knot) || knot.isEmpty() ? null : programIndex.outline(knot);
            if (outline != null) {
                for (Feature feature : features(outline.anchors())) {
                    owners.computeIfAbsent(feature, unused -> new ArrayList<>()).add(outline);
                }
            }
        }
    }

    private static Set<Feature> features(List<Anchor> anchors) {
        Set<Feature> features = new LinkedHashSet<>();
        for (Anchor anchor : anchors) {
            if (!anchor.kind().isResumePoint()) {
                features.add(new Feature(anchor));
            }
        }
        return features;
    }

    /** The only knot that has most of an old one's features, and not many more. No knot is returned twice. */
    public @Nullable KnotOutline find(List<Anchor> oldAnchors) {
        Set<Feature> features = features(oldAnchors);
        if (features.size() == 1 && Long.bitCount(oldAnchors.get(0).following()) < MIN_SKETCH_BITS) {
            return null;
        }
        Map<KnotOutline, Integer> votes = new LinkedHashMap<>();
        for (Feature feature : features) {
            List<KnotOutline> found = owners.getOrDefault(feature, List.of());
            for (KnotOutline owner : found.size() > MAX_OWNERS ? List.<KnotOutline>of() : found) {
                votes.merge(owner, 1, Integer::sum);
            }
        }
        List<KnotOutline> likely = new ArrayList<>();
        for (Map.Entry<KnotOutline, Integer> vote : votes.entrySet()) {
            if (2 * vote.getValue() > features.size()
                    && 2 * vote.getValue() > features(vote.getKey().anchors()).size()) {
                likely.add(vote.getKey());
            }
        }
        return likely.size() == 1 && taken.add(likely.get(0).knot()) ? likely.get(0) : null;
    }
}
