CREATE TABLE dormouse_stories (
    hash     text PRIMARY KEY,
    compiled bytea NOT NULL
);

-- Each release and story that servers have been started with, in order.
CREATE TABLE dormouse_deployments (
    generation integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    release    text NOT NULL,
    story      text NOT NULL
);

-- Every commit updates its room's row. Spare space lets PostgreSQL do that without touching the index.
CREATE TABLE dormouse_rooms (
    name       text COLLATE "C" PRIMARY KEY,
    writer     uuid NOT NULL,
    writes     bigint NOT NULL,
    written    timestamptz NOT NULL,
    generation integer NOT NULL,
    story      text NOT NULL REFERENCES dormouse_stories,
    snapshot   bytea NOT NULL
) WITH (fillfactor = 50, toast_tuple_target = 256);

-- The tick records since a room's snapshot, one row for each commit.
CREATE TABLE dormouse_ticks (
    room    text COLLATE "C" REFERENCES dormouse_rooms ON DELETE CASCADE,
    number  bigint,
    records bytea[] NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE dormouse_backups (
    room     text COLLATE "C" REFERENCES dormouse_rooms ON DELETE CASCADE,
    number   integer,
    made     timestamptz NOT NULL,
    story    text NOT NULL REFERENCES dormouse_stories,
    snapshot bytea NOT NULL,
    records  bytea[] NOT NULL,
    PRIMARY KEY (room, number)
);

-- One row: which cluster uses this database, when one of its nodes last said so, and whom it has removed.
CREATE TABLE dormouse_lease (
    cluster integer NOT NULL,
    renewed timestamptz,
    removed bigint[] NOT NULL
);
INSERT INTO dormouse_lease VALUES (0, NULL, '{}');
