package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.Values;
import org.jspecify.annotations.Nullable;

/** The temps of the knots that a frame has passed through, by name. Immutable, so threads and choices share them. */
public record CarriedTemps(
        int name,
        long value,
        @Nullable Object object,
        @Nullable CarriedTemps next) {

    static @Nullable CarriedTemps find(@Nullable CarriedTemps temps, int name) {
        CarriedTemps temp = temps;
        while (temp != null && temp.name != name) {
            temp = temp.next;
        }
        return temp;
    }

    static @Nullable CarriedTemps with(@Nullable CarriedTemps temps, int name, long value, @Nullable Object object) {
        CarriedTemps old = find(temps, name);
        if (old != null && Values.identical(old.value, old.object, value, object)) {
            return temps;
        }
        CarriedTemps rest = old == null ? temps : old.next;
        for (CarriedTemps temp = temps; old != null && temp != null && temp.name != name; temp = temp.next) {
            rest = new CarriedTemps(temp.name, temp.value, temp.object, rest);
        }
        return new CarriedTemps(name, value, Values.hasObject(value) ? object : null, rest);
    }
}
