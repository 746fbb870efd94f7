package dev.dormouse.cluster.database;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs statements with parameters on one connection. */
record Sql(Connection connection) {
    interface Work<T> {
        T run(Sql sql) throws SQLException, IOException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    <T> List<T> rows(String query, RowReader<T> reader, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(query, parameters);
                ResultSet rows = statement.executeQuery()) {
            List<T> results = new ArrayList<>();
            while (rows.next()) {
                results.add(reader.read(rows));
            }
            return results;
        }
    }

    <T> Optional<T> first(String query, RowReader<T> reader, Object... parameters) throws SQLException {
        return rows(query, reader, parameters).stream().findFirst();
    }

    Optional<Long> number(String query, Object... parameters) throws SQLException {
        return first(query, row -> row.getLong(1), parameters);
    }

    boolean exists(String query, Object... parameters) throws SQLException {
        return first(query, row -> true, parameters).isPresent();
    }

    /** Returns whether any row was changed. */
    boolean execute(String command, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(command, parameters)) {
            statement.execute();
            return statement.getUpdateCount() > 0;
        }
    }

    private PreparedStatement prepare(String text, Object... parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(text);
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }
}
