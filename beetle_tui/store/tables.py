"""Which Struct each table and view holds."""

from beetle_tui.store import records
from beetle_tui.store.rows import Table

STUDENTS = Table("students", records.Enrolment)
STUDENT_CHANGES = Table("student_changes", records.StudentChange)
COURSES = Table("courses", records.StoredCourse)
SESSIONS = Table("sessions", records.Session)
UTTERANCES = Table("utterances", records.Utterance)
AUDIO = Table("audio", records.Recording)
DECISIONS = Table("decisions", records.Decision)
ANNOTATIONS = Table("annotations", records.Annotation)
EXAMPLES = Table("examples", records.StoredExample)
SENTENCES = Table("sentences", records.Sentence)
SAMPLES = Table("samples", records.Sample)
WITHDRAWALS = Table("withdrawals", records.Withdrawal)

ADAPTATION = Table("adaptation", records.Statistics)
PRESENCE = Table("presence", records.Presence)
WAITING = Table("waiting", records.Waiting)

STANDING = Table("standing", records.Annotation)
TURNS = Table("turns", records.TurnRow)
STUDENT_SUMMARIES = Table("student_summaries", records.StudentSummary)
SESSION_SUMMARIES = Table("session_summaries", records.SessionSummary)
