"""A language model as the files that PocketSphinx's search loads."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from beetle_tui.speech.lm.arpa import arpa_lines
from beetle_tui.speech.lm.general import pruned_general_ngram, sphinx_file
from beetle_tui.speech.lm.mixing import interpolate
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.pronounce import dictionary, pronunciations

_MOST_GUESSES = 200


@contextmanager
def search_files(model: LanguageModel) -> Iterator[tuple[Path, Path]]:
    """The trigram and the dictionary. They may hold students' words, so they are private and short-lived."""
    if not model.parts:
        yield sphinx_file("en-us.lm.bin"), sphinx_file("cmudict-en-us.dict")
        return
    ngrams = [*(ngram for ngram, _ in model.parts), pruned_general_ngram()]
    weights = [*(weight * model.domain_share for _, weight in model.parts), 1 - model.domain_share]
    merged = interpolate(ngrams, weights)
    likeliest = [merged.words[place] for place in (-merged.levels[0].own).argsort()]
    unlisted = [word for word in likeliest if word not in dictionary() and not word.startswith("<")]
    words = [*(word for word in merged.words if word in dictionary()), *unlisted[:_MOST_GUESSES]]
    with TemporaryDirectory(prefix="beetle-") as folder:
        trigram, lexicon = Path(folder, "words.arpa"), Path(folder, "words.dict")
        with trigram.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(arpa_lines(merged))
        with lexicon.open("w", encoding="utf-8", newline="\n") as file:
            for word in words:
                for number, phones in enumerate(pronunciations(word), 1):
                    file.write(f"{word}({number}) {phones}\n" if number > 1 else f"{word} {phones}\n")
        yield trigram, lexicon
