package dev.dormouse.stories.wakes.reference;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A proxy that lets an object implement only part of an interface: here, the methods that concern scheduling. */
public final class Facade implements InvocationHandler {
    private static final Map<Method, Method> TARGET_METHODS = new ConcurrentHashMap<>();

    private final Object target;

    private Facade(Object target) {
        this.target = target;
    }

    static <T> T of(Class<T> type, Object target) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new Facade(target)));
    }

    public static Object behind(Object facade) {
        return ((Facade) Proxy.getInvocationHandler(facade)).target;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        try {
            return TARGET_METHODS.computeIfAbsent(method, this::targetMethod).invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private Method targetMethod(Method method) {
        try {
            return target.getClass().getMethod(method.getName(), method.getParameterTypes());
        } catch (NoSuchMethodException e) {
            throw new UnsupportedOperationException("the reference does not model " + method, e);
        }
    }
}
