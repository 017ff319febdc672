"""What a person does on a page of the app."""

from urllib.parse import parse_qs, urlsplit

from apps import wait_until_live


def settle(page):
    page.locator("h1").wait_for()
    wait_until_live(page)
    page.locator(".busy").wait_for(state="detached")


def control(page, name):
    return page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).first


def follow(page, name):
    with page.expect_navigation():
        control(page, name).click()
    settle(page)


def told(page, words):
    page.locator(".news", has_text=words).wait_for()


def do(page, name, words):
    control(page, name).click()
    told(page, words)


def choose(page, label, option):
    page.get_by_label(label, exact=True).click()
    page.get_by_role("option", name=option).first.click()
    page.get_by_role("listbox").wait_for(state="detached")


def drop(page, name, text, place=0):
    page.locator("input[type=file]").nth(place).set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )
    page.locator(".chip", has_text=name).wait_for()


def file_of(page):
    return parse_qs(urlsplit(page.url).query)["file"][0]


def go(page, app, path):
    page.goto(app.address(path))
    settle(page)
