import hashlib
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from beetle_tui import pretrained
from beetle_tui.errors import BeetleError

WEIGHTS = bytes(range(256)) * 100
REVISION = "a" * 40


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A local hub that serves `hub.body` as a one-file model."""
    from huggingface_hub import constants

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.paths.append(self.path)
            self.send_response(server.status)
            for name, value in {"Content-Length": len(WEIGHTS), "ETag": '"tag"', "X-Repo-Commit": REVISION}.items():
                self.send_header(name, str(value))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(server.body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.body, server.status, server.paths = WEIGHTS, 200, []
    Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    template = f"http://127.0.0.1:{server.server_port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    files = {"onnx/model.onnx": pretrained.ModelFile(len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())}
    model = pretrained.Model("Testing", "some/model", REVISION, "MIT", files)
    monkeypatch.setattr(pretrained, "catalogue", lambda: {"tiny": model})
    monkeypatch.setenv("BEETLE_MODELS", str(tmp_path / "models"))
    yield server
    server.shutdown()
    server.server_close()


def test_a_model_is_fetched_once_at_its_revision_for_all_to_read(hub):
    with pytest.raises(BeetleError, match="beetle models fetch"):
        pretrained.folder("tiny")
    progress = []
    folder = pretrained.fetch("tiny", lambda *counts: progress.append(counts))
    assert progress[-1] == (len(WEIGHTS), len(WEIGHTS))
    assert set(hub.paths) == {f"/some/model/resolve/{REVISION}/onnx/model.onnx"}
    [file] = [path for path in folder.rglob("*") if path.is_file()]
    assert file.read_bytes() == WEIGHTS and file.stat().st_mode & 0o044 == 0o044
    hub.paths.clear()
    assert pretrained.fetch("tiny") == pretrained.folder("tiny") and not hub.paths


@pytest.mark.parametrize(("status", "message"), [(200, "damaged"), (404, "Cannot download")])
def test_a_broken_download_leaves_nothing_and_can_be_repeated(hub, status, message):
    hub.body, hub.status = WEIGHTS[::-1], status
    with pytest.raises(BeetleError, match=message):
        pretrained.fetch("tiny")
    assert not [path for path in pretrained.location("tiny").rglob("*") if path.is_file()]
    hub.body, hub.status = WEIGHTS, 200
    pretrained.fetch("tiny")
    assert pretrained.is_present("tiny")


def test_a_file_damaged_on_disk_is_found_and_replaced(hub):
    file = pretrained.fetch("tiny") / "onnx/model.onnx"
    file.write_bytes(WEIGHTS[::-1])
    assert pretrained.unsound_files("tiny") == ["onnx/model.onnx"]
    pretrained.fetch("tiny")
    assert file.read_bytes() == WEIGHTS


def test_a_folder_that_cannot_be_written_names_the_remedy(hub):
    pretrained.models_folder().write_text("a file in the way")
    with pytest.raises(BeetleError, match=r"Cannot save.*BEETLE_MODELS"):
        pretrained.fetch("tiny")


def test_asking_whether_a_model_is_present_imports_nothing_heavy():
    program = "import sys; from beetle_tui import pretrained; pretrained.is_present('moonshine'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert not {"huggingface_hub", "numpy", "onnxruntime"} & set(modules)


@pytest.fixture
def rebuilt(hub, monkeypatch):
    """The hub's model has a design, and `rebuilt.program` stands in for the builder."""
    file = pretrained.catalogue()["tiny"].files["onnx/model.onnx"]
    files = {"onnx/model.onnx": file, "tokenizer.json": file}
    model = pretrained.Model("Testing", "some/model", REVISION, "MIT", files, design="Tiny")
    monkeypatch.setattr(pretrained, "catalogue", lambda: {"tiny": model})
    run = subprocess.run
    hub.program = "open('encoder.weights', 'a').write('small')"
    monkeypatch.setattr(
        subprocess, "run", lambda command, **how: run([sys.executable, "-c", hub.program], cwd=command[-1], **how)
    )
    return hub


def test_a_rebuilt_model_replaces_its_source_and_is_mended_when_damaged(rebuilt):
    folder = pretrained.fetch("tiny")
    assert pretrained.is_present("tiny") and not (folder / "onnx/model.onnx").exists()
    (folder / "encoder.weights").write_text("smell")
    assert pretrained.unsound_files("tiny") == ["encoder.weights"]
    assert (pretrained.fetch("tiny") / "encoder.weights").read_text() == "small"


def test_a_failed_rebuild_names_its_cause_and_keeps_the_download(rebuilt):
    working = rebuilt.program
    rebuilt.program += "; raise OSError('No space left on device')"
    with pytest.raises(BeetleError, match="No space left"):
        pretrained.fetch("tiny")
    assert not pretrained.is_present("tiny")
    rebuilt.program, rebuilt.status = working, 404
    assert (pretrained.fetch("tiny") / "encoder.weights").read_text() == "small"


def test_the_larger_whisper_is_used_only_when_asked_for(monkeypatch):
    monkeypatch.delenv("BEETLE_WHISPER", raising=False)
    assert "whisper-small" not in pretrained.in_use()
    monkeypatch.setenv("BEETLE_WHISPER", "Small")
    assert pretrained.in_use() == ["moonshine", "whisper-small", "minilm"]
    monkeypatch.setenv("BEETLE_WHISPER", "huge")
    with pytest.raises(BeetleError, match="base or small"):
        pretrained.speech_models()
