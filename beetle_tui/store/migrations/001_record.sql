-- In every table of the record, `n` is the order of arrival on this machine, `id` is unique across machines, and
-- `at` is in Unix seconds. AUTOINCREMENT keeps `n` rising after a student is forgotten.

CREATE TABLE students (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,  -- as first given; see roster
  at REAL NOT NULL,
  imported INTEGER NOT NULL
);

CREATE TABLE student_changes (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  student TEXT NOT NULL REFERENCES students (id),
  name TEXT,
  merged_into TEXT REFERENCES students (id),
  preferences TEXT,
  at REAL NOT NULL
);

CREATE TABLE courses (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,  -- a hash of the content
  content TEXT NOT NULL
);

CREATE TABLE sessions (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  student TEXT NOT NULL REFERENCES students (id),
  at REAL NOT NULL,
  course TEXT NOT NULL REFERENCES courses (id),
  settings TEXT NOT NULL,
  opening TEXT NOT NULL,
  state TEXT NOT NULL
);
CREATE INDEX sessions_by_student ON sessions (student, at);
CREATE INDEX sessions_by_time ON sessions (at);

CREATE TABLE utterances (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  session TEXT NOT NULL REFERENCES sessions (id),
  student TEXT NOT NULL REFERENCES students (id),
  at REAL NOT NULL,
  source TEXT NOT NULL,  -- typed, spoken or bench
  corrects TEXT REFERENCES utterances (id),
  question TEXT NOT NULL,
  text TEXT NOT NULL,
  first_pass TEXT NOT NULL,
  seconds REAL NOT NULL,
  timings TEXT NOT NULL,
  prompt TEXT NOT NULL,
  circuit TEXT NOT NULL,
  candidates TEXT NOT NULL,
  words TEXT NOT NULL,
  doubts TEXT NOT NULL
);
CREATE INDEX utterances_by_session ON utterances (session, n, source, id);
CREATE INDEX utterances_by_student ON utterances (student, at);
CREATE INDEX utterances_by_question ON utterances (question, text COLLATE NOCASE);
CREATE INDEX utterances_spoken ON utterances (source) WHERE source = 'spoken';
CREATE INDEX utterances_correcting ON utterances (corrects) WHERE corrects IS NOT NULL;

CREATE TABLE audio (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  turn TEXT NOT NULL UNIQUE REFERENCES utterances (id),
  flac BLOB NOT NULL
);

CREATE TABLE decisions (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  turn TEXT NOT NULL UNIQUE REFERENCES utterances (id),
  student TEXT NOT NULL REFERENCES students (id),
  at REAL NOT NULL,
  decider TEXT NOT NULL,
  act TEXT NOT NULL,
  label TEXT,
  confidence REAL NOT NULL,
  flagged INTEGER NOT NULL,
  lesson TEXT NOT NULL,
  skill TEXT NOT NULL,
  first_attempt INTEGER NOT NULL,
  misconception TEXT NOT NULL,
  tactic TEXT NOT NULL,
  reply TEXT NOT NULL,
  timings TEXT NOT NULL,
  seed INTEGER NOT NULL,
  learnt INTEGER NOT NULL,  -- how far the interpreter and grader had read in `taught`
  neighbours TEXT NOT NULL,
  act_neighbours TEXT NOT NULL,
  interpretation TEXT NOT NULL,
  outcome TEXT NOT NULL,
  state_before TEXT NOT NULL,
  state_after TEXT NOT NULL
);
CREATE INDEX decisions_by_student ON decisions (student, at);
CREATE INDEX decisions_by_doubt ON decisions (confidence, turn, act, label, lesson);
CREATE INDEX decisions_flagged ON decisions (turn) WHERE flagged;

CREATE TABLE annotations (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  turn TEXT NOT NULL REFERENCES utterances (id),
  labeller TEXT NOT NULL,
  kind TEXT NOT NULL,  -- label, settlement, note or transcript
  scheme TEXT NOT NULL,
  value TEXT NOT NULL,
  at REAL NOT NULL
);
CREATE INDEX annotations_by_turn ON annotations (turn, kind, scheme, labeller, at, id, value);
CREATE INDEX annotations_by_kind ON annotations (kind, scheme, turn);

CREATE TABLE examples (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  turn TEXT REFERENCES utterances (id),  -- for a student's own example; null for one from a file
  text TEXT NOT NULL,
  act TEXT NOT NULL,
  label TEXT NOT NULL,
  question TEXT NOT NULL,
  at REAL NOT NULL
);
CREATE INDEX examples_by_turn ON examples (turn) WHERE turn IS NOT NULL;

CREATE TABLE sentences (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  text TEXT NOT NULL
);

CREATE TABLE samples (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,  -- a hash of the size, the seed and the filters
  turns TEXT NOT NULL
);

CREATE TABLE withdrawals (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,  -- of the annotation, example or sentence that is taken back
  at REAL NOT NULL
);

CREATE TABLE forgotten (
  n INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,  -- a hash of the student's id
  stage TEXT NOT NULL  -- deleting, then scrubbing, then done
);

-- Derived from the record.

CREATE TABLE roster (
  id TEXT PRIMARY KEY,
  person TEXT NOT NULL,  -- the student that this one has been merged into, or itself
  name TEXT NOT NULL,
  shown TEXT NOT NULL,  -- the name, with the start of the id where two people share it
  imported INTEGER NOT NULL
);
CREATE INDEX roster_by_person ON roster (person);

CREATE TABLE taught (
  revision INTEGER PRIMARY KEY AUTOINCREMENT,
  key TEXT NOT NULL UNIQUE,
  text TEXT,  -- null, like all that follow, once the example no longer holds
  act TEXT,
  label TEXT,
  question TEXT,
  student TEXT,
  source TEXT,
  prompt TEXT
);
CREATE INDEX taught_by_student ON taught (student, source);

CREATE TABLE adaptation (
  turn TEXT PRIMARY KEY REFERENCES utterances (id),
  student TEXT NOT NULL,
  at REAL NOT NULL,
  transcript TEXT NOT NULL,
  statistics BLOB NOT NULL
);
CREATE INDEX adaptation_by_student ON adaptation (student, at);

-- Outside the record: what is happening now.

CREATE TABLE presence (
  id TEXT PRIMARY KEY,
  role TEXT NOT NULL,
  name TEXT NOT NULL,
  at REAL NOT NULL,
  partial TEXT NOT NULL,
  level REAL NOT NULL,
  screen TEXT NOT NULL
);

CREATE TABLE waiting (
  turn TEXT PRIMARY KEY REFERENCES utterances (id),
  at REAL NOT NULL,
  wizard TEXT,
  lease REAL NOT NULL,
  suggestion TEXT NOT NULL,
  verdict TEXT
);

-- Views, for Beetle and for people.

-- Annotations in force: every note, and each labeller's latest of the other kinds, less those withdrawn.
CREATE VIEW standing AS
SELECT a.* FROM annotations a
WHERE NOT EXISTS (SELECT 1 FROM withdrawals w WHERE w.id = a.id)
  AND (a.kind = 'note' OR NOT EXISTS (
    SELECT 1 FROM annotations b
    WHERE (b.turn, b.kind, b.scheme, b.labeller) = (a.turn, a.kind, a.scheme, a.labeller)
      AND (b.at, b.id) > (a.at, a.id) AND NOT EXISTS (SELECT 1 FROM withdrawals w WHERE w.id = b.id)));

CREATE VIEW turns AS
SELECT u.id, u.session, r.shown AS student, r.person AS student_id, u.at, u.source,
  coalesce(d.lesson, '') AS lesson, u.question, coalesce(d.skill, '') AS skill, u.prompt, u.text,
  coalesce(
    (SELECT value FROM standing WHERE turn = u.id AND kind = 'transcript' ORDER BY at DESC, id DESC LIMIT 1),
    (SELECT c.text FROM utterances c WHERE c.corrects = u.id ORDER BY c.n DESC LIMIT 1),
    u.text) AS transcript,
  d.act, d.label,
  coalesce(
    (SELECT value FROM standing WHERE turn = u.id AND kind = 'settlement' AND scheme = 'beetle'
     ORDER BY at DESC, id DESC LIMIT 1),
    (SELECT CASE WHEN min(value) = max(value) THEN min(value) END FROM standing
     WHERE turn = u.id AND kind = 'label' AND scheme = 'beetle')) AS gold,
  d.confidence, coalesce(d.first_attempt, 0) AS first_attempt, coalesce(d.misconception, '') AS misconception,
  coalesce(d.tactic, '') AS tactic, coalesce(d.flagged, 0) AS flagged,
  EXISTS (SELECT 1 FROM utterances c WHERE c.corrects = u.id) AS superseded,
  d.decider, d.reply, u.first_pass, u.seconds, json_extract(u.timings, '$.latency') AS latency,
  EXISTS (SELECT 1 FROM audio WHERE turn = u.id) AS has_audio,
  u.n
FROM utterances u LEFT JOIN roster r ON r.id = u.student LEFT JOIN decisions d ON d.turn = u.id;

CREATE VIEW labels AS
SELECT a.turn, u.question, u.text, a.scheme, a.labeller, a.value AS label, a.kind = 'settlement' AS settles,
  datetime(a.at, 'unixepoch') AS labelled
FROM standing a JOIN utterances u ON u.id = a.turn WHERE a.kind IN ('label', 'settlement');

CREATE VIEW disagreements AS
SELECT a.turn, a.scheme, group_concat(a.labeller || ': ' || a.value, '; ') AS labels
FROM standing a WHERE a.kind = 'label' GROUP BY a.scheme, a.turn
HAVING min(a.value) < max(a.value) AND NOT EXISTS (
  SELECT 1 FROM standing s WHERE s.turn = a.turn AND s.kind = 'settlement' AND s.scheme = a.scheme);

CREATE VIEW student_summaries AS
SELECT person AS id, shown AS name,
  sum((SELECT count(*) FROM sessions WHERE student = r.id)) AS sessions,
  sum((SELECT count(*) FROM utterances WHERE student = r.id)) AS turns,
  max((SELECT max(at) FROM sessions WHERE student = r.id)) AS last_session, imported
FROM roster r GROUP BY person;

CREATE VIEW session_summaries AS
SELECT s.id, r.shown AS student, r.person AS student_id, s.at AS started,
  (SELECT count(*) FROM utterances WHERE session = s.id) AS turns,
  (SELECT count(*) FROM utterances WHERE session = s.id AND source = 'spoken') AS spoken,
  (SELECT count(*) FROM utterances u WHERE session = s.id
   AND EXISTS (SELECT 1 FROM standing WHERE turn = u.id AND kind IN ('label', 'settlement'))) AS labelled,
  coalesce((SELECT d.lesson FROM utterances u JOIN decisions d ON d.turn = u.id
            WHERE u.session = s.id ORDER BY u.n DESC LIMIT 1), '') AS lesson
FROM sessions s LEFT JOIN roster r ON r.id = s.student;
