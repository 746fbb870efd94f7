package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The temps of the knots that a frame has passed through, by name. Immutable, so threads and choices share them.
 *
 * <p>A long story carries every name that it has met, so they form a tree. Each level branches on one more bit of the
 * name's number, which keeps it shallow with no balancing.
 */
public record CarriedTemps(
        int name,
        long value,
        @Nullable Object object,
        @Nullable CarriedTemps even,
        @Nullable CarriedTemps odd) {

    static @Nullable CarriedTemps find(@Nullable CarriedTemps temps, int name) {
        CarriedTemps temp = temps;
        for (int bits = name; temp != null && temp.name != name; bits >>>= 1) {
            temp = (bits & 1) == 0 ? temp.even : temp.odd;
        }
        return temp;
    }

    @SuppressWarnings("ReferenceEquality") // Of two equal strings, only one may be a literal.
    public static CarriedTemps with(@Nullable CarriedTemps temps, int name, long value, @Nullable Object object) {
        CarriedTemps old = find(temps, name);
        if (temps != null && old != null && old.value == value && (!Values.hasObject(value) || old.object == object)) {
            return temps;
        }
        return put(temps, name, name, value, Values.hasObject(value) ? object : null);
    }

    private static CarriedTemps put(
            @Nullable CarriedTemps at, int bits, int name, long value, @Nullable Object object) {
        if (at == null) {
            return new CarriedTemps(name, value, object, null, null);
        } else if (at.name == name) {
            return new CarriedTemps(name, value, object, at.even, at.odd);
        }
        boolean isEven = (bits & 1) == 0;
        CarriedTemps below = put(isEven ? at.even : at.odd, bits >>> 1, name, value, object);
        return new CarriedTemps(at.name, at.value, at.object, isEven ? below : at.even, isEven ? at.odd : below);
    }

    /** In the order of their names' numbers, whatever the shape of the tree. */
    public static List<CarriedTemps> list(@Nullable CarriedTemps temps) {
        if (temps == null) {
            return List.of();
        }
        List<CarriedTemps> all = new ArrayList<>();
        collect(temps, all);
        all.sort(Comparator.comparingInt(CarriedTemps::name));
        return all;
    }

    private static void collect(@Nullable CarriedTemps at, List<CarriedTemps> into) {
        if (at != null) {
            into.add(at);
            collect(at.even, into);
            collect(at.odd, into);
        }
    }
}
