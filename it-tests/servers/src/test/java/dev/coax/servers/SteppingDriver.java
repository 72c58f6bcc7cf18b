package dev.coax.servers;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.Consumer;

/** Wraps every JDBC driver, so that something runs before and after each statement and commit, the journal's too. */
record SteppingDriver(Object real, Consumer<Step> step) implements InvocationHandler {
    static void install(Consumer<Step> step) throws SQLException {
        for (Driver driver : DriverManager.drivers().toList()) {
            DriverManager.deregisterDriver(driver);
            DriverManager.registerDriver((Driver) wrap(Driver.class, driver, step));
        }
    }

    private static Object wrap(Class<?> type, Object real, Consumer<Step> step) {
        return Proxy.newProxyInstance(
                SteppingDriver.class.getClassLoader(), new Class<?>[] {type}, new SteppingDriver(real, step));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        String name = method.getName();
        Optional<Step> kind = name.equals("commit")
                ? Optional.of(Step.COMMIT)
                : name.startsWith("execute") ? Optional.of(Step.STATEMENT) : Optional.empty();
        kind.ifPresent(step);
        Object result;
        try {
            result = method.invoke(real, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
        kind.ifPresent(step);
        return (result instanceof Connection || result instanceof Statement)
                        && method.getReturnType().isInterface()
                ? wrap(method.getReturnType(), result, step)
                : result;
    }
}
