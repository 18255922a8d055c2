import type { Migration } from '../migrations.js';

const CREATE_TABLES = `
  CREATE TABLE documents (
    row INTEGER PRIMARY KEY,
    shelf TEXT NOT NULL,
    id TEXT NOT NULL,
    position TEXT NOT NULL,
    version INTEGER NOT NULL,
    value TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    UNIQUE (shelf, id)
  );
  CREATE INDEX documents_by_position ON documents (shelf, position);
  CREATE INDEX documents_by_expiry ON documents (expires_at);
  CREATE TABLE entries (
    document INTEGER NOT NULL,
    version INTEGER NOT NULL,
    entry TEXT NOT NULL,
    UNIQUE (document, version)
  );
  CREATE TRIGGER entries_follow_document AFTER DELETE ON documents
    BEGIN DELETE FROM entries WHERE document = old.row; END;
  CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    lane TEXT NOT NULL,
    tenant TEXT NOT NULL,
    subject TEXT NOT NULL,
    due_at INTEGER NOT NULL
  );
  CREATE INDEX tickets_by_turn ON tickets (lane, tenant, due_at);`;

// A write that extends expires_at leaves sweep_at and its index unchanged; the sweep then advances sweep_at.
// The first 13 digits of a position are the creation time in milliseconds.
const ADD_INDEXES = `
  ALTER TABLE documents RENAME COLUMN expires_at TO sweep_at;
  ALTER TABLE documents ADD COLUMN expires_at INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE documents ADD COLUMN tags TEXT;
  ALTER TABLE documents ADD COLUMN activity_key TEXT;
  UPDATE documents SET expires_at = sweep_at;
  CREATE INDEX documents_by_activity ON documents (shelf, activity_key) WHERE activity_key IS NOT NULL;
  CREATE TABLE tags (
    shelf TEXT NOT NULL,
    tag TEXT NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (shelf, tag, position)
  ) WITHOUT ROWID;
  CREATE TABLE tag_counts (
    shelf TEXT NOT NULL,
    width INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    tag TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (shelf, width, bucket, tag)
  ) WITHOUT ROWID;
  CREATE TABLE counters (
    key TEXT PRIMARY KEY,
    value NUMERIC NOT NULL,
    expires_at INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX counters_by_expiry ON counters (expires_at);

  CREATE TRIGGER insert_tags AFTER INSERT ON documents WHEN new.tags IS NOT NULL BEGIN
    INSERT INTO tags SELECT new.shelf, value, new.position FROM json_each(new.tags);
  END;
  CREATE TRIGGER update_tags AFTER UPDATE OF tags ON documents WHEN new.tags IS NOT old.tags BEGIN
    DELETE FROM tags WHERE shelf = old.shelf AND position = old.position
      AND tag IN (SELECT value FROM json_each(old.tags) WHERE instr(ifnull(new.tags, ''), '"' || value || '"') = 0);
    INSERT INTO tags SELECT new.shelf, value, new.position FROM json_each(new.tags)
      WHERE instr(ifnull(old.tags, ''), '"' || value || '"') = 0;
  END;
  CREATE TRIGGER delete_tags AFTER DELETE ON documents WHEN old.tags IS NOT NULL BEGIN
    DELETE FROM tags WHERE shelf = old.shelf AND position = old.position
      AND tag IN (SELECT value FROM json_each(old.tags));
  END;
  CREATE TRIGGER increment_tag_counts AFTER INSERT ON tags WHEN substr(new.tag, 1, 1) = '#' BEGIN
    INSERT INTO tag_counts VALUES
      (new.shelf, 60000, substr(new.position, 1, 13) / 60000, new.tag, 1),
      (new.shelf, 600000, substr(new.position, 1, 13) / 600000, new.tag, 1),
      (new.shelf, 3600000, substr(new.position, 1, 13) / 3600000, new.tag, 1)
      ON CONFLICT DO UPDATE SET count = count + 1;
  END;
  CREATE TRIGGER decrement_tag_counts AFTER DELETE ON tags WHEN substr(old.tag, 1, 1) = '#' BEGIN
    UPDATE tag_counts SET count = count - 1
      WHERE shelf = old.shelf AND width = 60000 AND bucket = substr(old.position, 1, 13) / 60000 AND tag = old.tag;
    UPDATE tag_counts SET count = count - 1
      WHERE shelf = old.shelf AND width = 600000 AND bucket = substr(old.position, 1, 13) / 600000 AND tag = old.tag;
    UPDATE tag_counts SET count = count - 1
      WHERE shelf = old.shelf AND width = 3600000 AND bucket = substr(old.position, 1, 13) / 3600000 AND tag = old.tag;
  END;
  CREATE TRIGGER delete_zero_tag_counts AFTER UPDATE ON tag_counts WHEN new.count = 0 BEGIN
    DELETE FROM tag_counts WHERE shelf = new.shelf AND width = new.width AND bucket = new.bucket AND tag = new.tag;
  END;`;

/** A released migration never changes. Append a new one. */
export const SQLITE_MIGRATIONS: Migration[] = [
  { version: 1, script: CREATE_TABLES },
  { version: 2, script: ADD_INDEXES },
];
