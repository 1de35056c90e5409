import pytest
from PIL import Image, ImageDraw

from tests.images.painting import cellar, noise, opened, party, plain, saved, upload
from tests.support.api import Remote, bearer

FLOOR = "/images/floor.0.0"
HALL, WING, CORRIDOR, WELL = (1, 1, 7, 5), (1, 5, 2, 7), (7, 2, 10, 3), (10, 0, 15, 5)


def painted(size, unseen):
    """Noise. All that lies outside the hall, the corridor and the well is other noise in each world."""
    mask, across, down = Image.new("L", size), size[0] / 20, size[1] / 10
    draw = ImageDraw.Draw(mask)
    for box in (HALL, WING, CORRIDOR, (10, 2, 13, 3), WELL):
        left, top, right, bottom = (side * by for side, by in zip(box, (across, down) * 2, strict=True))
        shape = draw.ellipse if box is WELL else draw.rectangle
        shape((round(left), round(top), round(right) - 1, round(bottom) - 1), 255)
    return Image.composite(noise(size), noise(size, unseen), mask)


def explored(client, image, pack=str):
    table = party(client, pack(cellar(image)))
    table.play("gm", "enter_room", room="hall")
    table.play("gm", "enter_room", room="well")
    return table


def sent(table):
    answer = table.get("ana", FLOOR)
    assert answer.status_code == 200
    return answer.content, dict(answer.headers), table.view("ana")


def sideways(picture):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(picture.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


WAYS = {
    "png": saved,
    "lossless webp": lambda picture: saved(picture, "WEBP", lossless=True, method=0, quality=0),
    "jpeg": lambda picture: saved(picture, "JPEG"),
    "jpeg 4:4:4": lambda picture: saved(picture, "JPEG", subsampling=0),
    "photograph": sideways,
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("scaled", [False, True])
def test_pictures_that_differ_only_where_nobody_has_been_send_the_same_bytes(
    client, monkeypatch, way, scaled
):
    # The walls are cut away too, which would hide a bleed of a few pixels.
    monkeypatch.setattr("katabasis.games.heroes.pictures.floors.WALL_DEPTH", 0)
    if scaled:
        monkeypatch.setattr("katabasis.content.images.KEPT_SIDE", 500)
        monkeypatch.setattr("katabasis.content.cutting.SENT_PIXELS", 40_000)
    one, other = (sent(explored(client, WAYS[way](painted((733, 371), world)))) for world in (1, 2))
    assert one == other
    assert len(opened(one[0]).convert("RGB").getcolors(10**6)) > 1000


def test_a_secret_door_leaves_no_trace_whether_painted_or_only_keyed(client):
    floor = noise((800, 400))
    marked = floor.copy()
    marked.paste("white", (160, 193, 200, 207))
    secret = ", { x1 = 4, y1 = 5, x2 = 5, y2 = 5, secret = true }"
    without = explored(client, saved(floor), lambda pack: pack.replace(secret, ""))
    table = explored(client, saved(marked))
    assert sent(table) == sent(without)
    table.play("gm", "find_door")
    assert min(opened(sent(table)[0]).getpixel((140, 196))) > 200


def test_an_unseen_room_inside_a_known_one_is_left_out(client):
    def inside(pack):
        return pack.replace("x = 2, y = 5, width = 5, height = 3", "x = 3, y = 2, width = 2, height = 2")

    floor = noise((400, 200))
    marked = floor.copy()
    marked.paste("white", (60, 40, 100, 80))
    assert sent(explored(client, saved(floor), inside)) == sent(explored(client, saved(marked), inside))


def colour_at(table, x, y):
    (plate,) = table.view("")["state"]["pictures"]["floors"]
    picture = opened(table.get("", f"/images/{plate['name']}").content).convert("RGBA")
    x, y = (x - plate["x"]) / plate["width"], (y - plate["y"]) / plate["height"]
    colour = picture.getpixel((x * picture.width, y * picture.height)) if x < 1 and y < 1 else (0,) * 4
    return tuple(round(level / 255) for level in colour[:3]) if colour[3] else None


def test_the_picture_grows_with_the_map_and_undo_takes_it_back(client):
    floor = Image.new("RGB", (400, 200), "red")
    floor.paste("blue", (140, 0, 400, 200))
    table = party(client, cellar(saved(floor)))
    assert table.get("ana", FLOOR).status_code == 404
    table.play("gm", "enter_room", room="hall")
    spots = [(4, 3), (1.5, 6), (4, 6), (8.5, 2.5), (12.5, 2.5), (14.8, 0.2)]
    red, blue = (1, 0, 0), (0, 0, 1)
    assert [colour_at(table, *spot) for spot in spots[:5]] == [red, red, None, None, None]
    first = table.get("ana", FLOOR)
    again = {**bearer(table.tokens["ana"]), "If-None-Match": first.headers["etag"]}
    assert first.headers["cache-control"] == "private, no-cache"
    assert client.get(table.url + FLOOR, headers=again).status_code == 304
    table.play("gm", "enter_room", room="well")
    assert [colour_at(table, *spot) for spot in spots] == [red, red, None, blue, blue, None]
    copy = Remote(client, made=client.post("/api/tables/import", content=table.export().content))
    assert copy.get("ana", FLOOR).content == table.get("ana", FLOOR).content
    table.play("gm", "undo")
    assert table.get("ana", FLOOR).content == first.content
    table.play("gm", "undo")
    assert client.get(table.url + FLOOR, headers=again).status_code == 404


def test_players_follow_a_change_of_picture_only_on_a_floor_that_they_know(client):
    def repaint(colour):
        image = upload(table, plain(colour, (400, 200))).json()["id"]
        table.play("gm", "write_floor", dungeon="cellar", image=image)
        return image

    table = party(client, cellar(plain()))
    before = table.view("ana")
    repaint("lime")
    assert table.view("ana") == before
    table.play("gm", "enter_room", room="hall")
    assert colour_at(table, 4, 3) == (0, 1, 0)
    assert repaint("blue") not in table.get("ana").text
    assert colour_at(table, 4, 3) == (0, 0, 1)
    table.play("gm", "write_floor", dungeon="cellar", image="")
    assert table.get("ana", FLOOR).status_code == 404
    assert not table.view("ana")["state"]["pictures"]["floors"]


@pytest.mark.parametrize(("squares", "size"), [(1, (4000, 9)), (3, (4000, 9)), (200, (1, 1)), (20, (7, 3))])
def test_a_picture_that_fits_its_rooms_badly_is_still_cut(client, squares, size):
    def resized(pack):
        return pack.replace("width = 20, height = 10", f"width = {squares}, height = {squares}")

    assert max(opened(sent(explored(client, plain(size=size), resized))[0]).size) <= 4097
