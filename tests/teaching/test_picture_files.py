import random
import re
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from pophop_widgets.teaching.source import picture_files
from pophop_widgets.teaching.source.blocks import Slip
from pophop_widgets.teaching.source.picture_files import with_pictures

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4"/></svg>'


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "lesson"
    (folder / "art").mkdir(parents=True)
    for name in "frog.png", "my frog (1).JPG", "art/frog.gif", "../secret.png":
        Image.new("RGB", (8, 6), "green").save(folder / name)
    (folder / "frog.svg").write_text(SVG)
    return folder


def embedded(text):
    return [
        (form, b64decode(data)) for form, data in re.findall(r"image/(.+?);base64,(.*?)\)", text)
    ]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("frog.png", "png"),
        ("my frog (1).JPG", "jpeg"),
        ("my%20frog%20(1).JPG", "jpeg"),
        ("art\\frog.gif", "png"),
        ('./frog.svg "A frog"', "svg+xml"),
    ],
)
def test_a_picture_is_embedded_once_and_lines_keep_their_numbers(folder, name, form):
    text = with_pictures(f"One\r\n![a\r\nfrog]({name})\r\nFour", folder)
    assert [each for each, _ in embedded(text)] == [form]
    assert text.splitlines()[3] == "Four"
    assert with_pictures(text, folder / "art") == text


def test_pictures_are_found_in_blocks_but_not_in_code_or_comments(folder):
    gone, frog = "![a](gone.png)", "![a](frog.png)"
    text = f"""% {gone}
`{gone}`
````{{question}} q
:hint: {frog}
```
{gone}
```
{frog}
````
```{{python}}
print("{gone}")
```
{frog}"""
    assert re.sub(r"data:[^)]*", "frog.png", with_pictures(text, folder)) == text
    assert len(embedded(with_pictures(text, folder))) == 3


@pytest.mark.parametrize(
    ("name", "cure"),
    [
        ("frogg.png", "Did you mean frog.png?"),
        ("art", "Put the picture in the folder"),
        ("", "Put the picture in the folder"),
        ("a\0b" * 200, "Put the picture in the folder"),
        ("https://example.org/frog.png", "Save the picture in the folder"),
        ("../secret.png", "Copy it in"),
        ("link.png", "Copy it in"),
        ("C:\\Users\\me\\frog.png", "Copy it in"),
        ("words.png", "save it again"),
        ("half.png", "save it again"),
        ("words.svg", "Save it as a PNG"),
        ("long.svg", "use a smaller one"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_picture_that_will_not_do_is_refused_with_its_line_and_cure(folder, name, cure):
    (folder / "link.png").symlink_to(folder.parent / "secret.png")
    (folder / "half.png").write_bytes((folder / "frog.png").read_bytes()[:45])
    (folder / "long.svg").write_text(SVG + " " * picture_files.LARGEST_EMBEDDED)
    for words in "words.png", "words.svg":
        (folder / words).write_text("<p>Not found</p>")
    with pytest.raises(Slip, match=re.escape(cure)) as refused:
        with_pictures(f"% A comment\n```{{because}} why\n![a frog]({name})\n```", folder)
    assert refused.value.line == 3


@pytest.mark.parametrize("limit", ["LARGEST_FILE", "MOST_PIXELS", "LARGEST_IN_ALL"])
def test_each_limit_is_stated(folder, monkeypatch, limit):
    monkeypatch.setattr(picture_files, limit, 47)
    with pytest.raises(Slip, match="47"):
        with_pictures("![a](frog.png)", folder)


def test_a_photo_is_shrunk_and_turned_upright_and_says_nothing_of_its_camera(folder):
    camera = Image.Exif()
    camera.update({0x0112: 6, 0x010F: "Acme"})  # held on its side
    noise = Image.frombytes("L", (1500, 1000), random.Random(1).randbytes(1_500_000))
    noise.save(folder / "photo.jpg", exif=camera)
    ((_, data),) = embedded(with_pictures("![a](photo.jpg)", folder))
    photo = Image.open(BytesIO(data))
    assert photo.width < photo.height <= picture_files.LONGEST_SIDE
    assert len(data) <= picture_files.LARGEST_EMBEDDED and b"Acme" not in data


def test_a_moving_picture_still_moves(folder):
    first, second = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    first.save(folder / "hop.gif", save_all=True, append_images=[second])
    assert embedded(with_pictures("![a](hop.gif)", folder)) == [
        ("gif", (folder / "hop.gif").read_bytes())
    ]
