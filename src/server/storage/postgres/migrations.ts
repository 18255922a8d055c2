import type { Migration } from '../migrations.js';

// Keys use the "C" collation, so that they sort bytewise as in the other back ends. Times are Unix milliseconds.
const CREATE_TABLES = `
  CREATE TABLE tracewarden.documents (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    collection text COLLATE "C" NOT NULL,
    id text COLLATE "C" NOT NULL,
    sort_key text COLLATE "C" NOT NULL,
    version integer NOT NULL,
    value text NOT NULL,
    tags text[] NOT NULL,
    activity_key text COLLATE "C",
    expires_at bigint,
    UNIQUE (collection, id)
  );
  CREATE INDEX ON tracewarden.documents (collection, sort_key);
  CREATE INDEX ON tracewarden.documents (collection, activity_key) WHERE activity_key IS NOT NULL;
  CREATE INDEX ON tracewarden.documents (expires_at) WHERE expires_at IS NOT NULL;
  CREATE TABLE tracewarden.entries (
    document bigint NOT NULL,
    version integer NOT NULL,
    entry text NOT NULL,
    PRIMARY KEY (document, version)
  );
  CREATE TABLE tracewarden.tags (
    collection text COLLATE "C" NOT NULL,
    tag text COLLATE "C" NOT NULL,
    sort_key text COLLATE "C" NOT NULL,
    PRIMARY KEY (collection, tag, sort_key)
  );
  CREATE TABLE tracewarden.tag_counts (
    collection text COLLATE "C" NOT NULL,
    width integer NOT NULL,
    bucket bigint NOT NULL,
    tag text COLLATE "C" NOT NULL,
    count integer NOT NULL,
    PRIMARY KEY (collection, width, bucket, tag)
  );
  CREATE INDEX ON tracewarden.tag_counts (collection) WHERE count = 0;
  -- Writers only insert here, so they never wait for one another's counts. The sweep merges it into tag_counts.
  CREATE TABLE tracewarden.tag_count_deltas (LIKE tracewarden.tag_counts);
  CREATE INDEX ON tracewarden.tag_count_deltas (collection, width, bucket);
  CREATE VIEW tracewarden.all_tag_counts AS
    TABLE tracewarden.tag_counts UNION ALL TABLE tracewarden.tag_count_deltas;
  CREATE TABLE tracewarden.counters (
    key text COLLATE "C" PRIMARY KEY,
    value double precision NOT NULL,
    expires_at bigint NOT NULL
  );
  CREATE INDEX ON tracewarden.counters (expires_at);
  CREATE TABLE tracewarden.messages (
    id text COLLATE "C" PRIMARY KEY,
    queue text COLLATE "C" NOT NULL,
    tenant text COLLATE "C" NOT NULL,
    resource_id text NOT NULL,
    due_at bigint NOT NULL,
    relayed_at bigint NOT NULL
  );
  CREATE INDEX ON tracewarden.messages (queue, tenant, due_at);
  CREATE INDEX ON tracewarden.messages (greatest(due_at, relayed_at));`;

// In a trigger, OLD is null for an insert and NEW is null for a delete.
// The first 13 digits of a sort key are the creation time in milliseconds.
const CREATE_TRIGGERS = `
  CREATE FUNCTION tracewarden.update_indexes() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    _collection text := coalesce(NEW.collection, OLD.collection);
    _sort_key text := coalesce(NEW.sort_key, OLD.sort_key);
    _tag text;
    _delta integer;
  BEGIN
    IF TG_OP = 'DELETE' THEN DELETE FROM tracewarden.entries WHERE document = OLD.row_id; END IF;
    FOREACH _tag IN ARRAY OLD.tags || NEW.tags LOOP
      _delta := (_tag = ANY (NEW.tags) IS TRUE)::integer - (_tag = ANY (OLD.tags) IS TRUE)::integer;
      IF _delta > 0 THEN
        INSERT INTO tracewarden.tags VALUES (_collection, _tag, _sort_key);
      ELSIF _delta < 0 THEN
        DELETE FROM tracewarden.tags WHERE collection = _collection AND tag = _tag AND sort_key = _sort_key;
      END IF;
      IF _delta <> 0 AND starts_with(_tag, '#') THEN
        INSERT INTO tracewarden.tag_count_deltas VALUES
          (_collection, 60000, left(_sort_key, 13)::bigint / 60000, _tag, _delta),
          (_collection, 600000, left(_sort_key, 13)::bigint / 600000, _tag, _delta),
          (_collection, 3600000, left(_sort_key, 13)::bigint / 3600000, _tag, _delta);
      END IF;
    END LOOP;
    RETURN NULL;
  END $$;
  CREATE TRIGGER after_insert_or_delete AFTER INSERT OR DELETE ON tracewarden.documents
    FOR EACH ROW EXECUTE FUNCTION tracewarden.update_indexes();
  CREATE TRIGGER after_tag_change AFTER UPDATE ON tracewarden.documents
    FOR EACH ROW WHEN (OLD.tags <> NEW.tags) EXECUTE FUNCTION tracewarden.update_indexes();`;

// A whole transaction is one statement and one round trip. The exception handler undoes it on a version conflict.
const CREATE_COMMIT_FUNCTION = `
  CREATE FUNCTION tracewarden.commit_transaction(_now bigint, _writes json, _messages json)
  RETURNS boolean LANGUAGE plpgsql AS $$
  DECLARE
    w record;
    _row_id bigint;
  BEGIN
    FOR w IN SELECT * FROM json_to_recordset(_writes) AS (
      collection text, id text, sort_key text, version integer, base_version integer,
      value text, entry text, tags text[], activity_key text, expires_at bigint
    ) LOOP
      IF w.version IS NULL THEN
        DELETE FROM tracewarden.documents WHERE collection = w.collection AND id = w.id;
        CONTINUE;
      ELSIF w.base_version = 0 THEN
        DELETE FROM tracewarden.documents WHERE collection = w.collection AND id = w.id AND (expires_at <= _now) IS TRUE;
        INSERT INTO tracewarden.documents (collection, id, sort_key, version, value, tags, activity_key, expires_at)
          VALUES (w.collection, w.id, w.sort_key, w.version, w.value, w.tags, w.activity_key, w.expires_at)
          ON CONFLICT DO NOTHING RETURNING row_id INTO _row_id;
      ELSE
        UPDATE tracewarden.documents
          SET version = w.version, value = w.value, tags = w.tags, activity_key = w.activity_key, expires_at = w.expires_at
          WHERE collection = w.collection AND id = w.id AND sort_key = w.sort_key AND version = w.base_version
            AND (expires_at <= _now) IS NOT TRUE
          RETURNING row_id INTO _row_id;
      END IF;
      IF _row_id IS NULL THEN RAISE SQLSTATE 'TW001'; END IF;
      IF w.entry IS NOT NULL THEN INSERT INTO tracewarden.entries VALUES (_row_id, w.version, w.entry); END IF;
    END LOOP;
    IF _messages IS NOT NULL THEN
      INSERT INTO tracewarden.messages
        SELECT m.*, _now FROM json_to_recordset(_messages) AS m (id text, lane text, tenant text, subject text, "dueAt" bigint)
        ON CONFLICT DO NOTHING;
    END IF;
    RETURN true;
  EXCEPTION WHEN SQLSTATE 'TW001' THEN
    RETURN false;
  END $$;`;

// $2 and $3 are the two lists of a RollupPlan. The planner assumes 100 rows in each, and with a large table
// that estimate turns on JIT compilation, which takes about 100 times as long as the query.
const CREATE_COUNT_FUNCTION = `
  CREATE FUNCTION tracewarden.count_tags(text, json, json) RETURNS TABLE (tag text, count bigint)
  LANGUAGE plpgsql STABLE SET jit = off SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
  BEGIN
    RETURN QUERY
    SELECT c.* FROM json_to_recordset($2) AS r (width integer, first bigint, "end" bigint), LATERAL (
      SELECT a.tag, sum(a.count) AS count FROM tracewarden.all_tag_counts a
      WHERE collection = $1 AND width = r.width AND bucket >= r.first AND bucket < r.end GROUP BY a.tag
    ) c
    UNION ALL
    SELECT c.tag, (
      SELECT count(*) FROM tracewarden.tags t
      WHERE collection = $1 AND t.tag = c.tag AND sort_key >= m.from AND sort_key < m.before
    ) FROM json_to_recordset($3) AS m (bucket bigint, "from" text, before text), LATERAL (
      SELECT a.tag FROM tracewarden.all_tag_counts a
      WHERE collection = $1 AND width = 60000 AND bucket = m.bucket GROUP BY a.tag
    ) c;
  END $$;`;

/** A released migration never changes. Append a new one. This back end starts at format version 2. */
export const POSTGRES_MIGRATIONS: Migration[] = [
  { version: 2, script: CREATE_TABLES + CREATE_TRIGGERS + CREATE_COMMIT_FUNCTION + CREATE_COUNT_FUNCTION },
];
