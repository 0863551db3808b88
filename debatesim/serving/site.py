"""The site's two addresses: a participant's link, and the researcher's page.

Each shows whatever is current, and takes forms. A request with the header `Shown` comes from the
page's script, and a GET with it is held until there is something new.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import jinja2
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from debatesim.serving import guards
from debatesim.serving.debriefing import forewarning
from debatesim.serving.hall import PRESENT_SECONDS, Hall
from debatesim.serving.overview import overview_of
from debatesim.serving.questions import AnswerError
from debatesim.serving.room import Form
from debatesim.serving.screens import Screen, group_question, screen_of
from debatesim.storage.roster import STOPPED, Person

log = logging.getLogger(__name__)

PREVIEW_ID = "seat"  # the parameter of a preview's links
_HOLD_SECONDS = 20  # under what proxies allow a quiet connection
_RESEARCHER_SECONDS = 1
_TICK_SECONDS = 0.2
_COOKIE_SECONDS = 90 * 24 * 3600  # for so long they can come back to withdraw
_REQUESTS = 100, 10  # of one person, in seconds
_NEWCOMERS = 60, 60  # from one address, in seconds


class Site:
    def __init__(self, hall: Hall, hosts: Collection[str], is_https: bool, preview: bool) -> None:
        """`hosts` are the names that it answers to. With none, it answers to any."""
        self.hall, self.key = hall, guards.new_secret()
        self._hosts, self._is_https, self._preview = hosts, is_https, preview
        self._parameter = PREVIEW_ID if preview else hall.rules.id
        self._requests, self._newcomers = guards.Rate(*_REQUESTS), guards.Rate(*_NEWCOMERS)
        self.is_stopping = False
        rules, cells = hall.rules, hall.places.cells
        conditions = [hall.rooms[*cell, 1].debate.condition for cell in cells]
        markdown = MarkdownIt("commonmark", {"html": False})
        self._pages = jinja2.Environment(
            loader=jinja2.PackageLoader("debatesim.serving", "pages"),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._pages.globals |= {
            "wording": rules.wording,
            "characters": rules.characters,
            "consent": Markup(markdown.render(rules.consent or "")),
            "own_debriefing": Markup(markdown.render(rules.debriefing or "")),
            "forewarning": forewarning(conditions, rules.wording),
            "answer_minutes": f"{hall.answer_minutes:g}",
            "wait_minutes": f"{rules.wait_minutes:g}",
            "preview": preview,
            "has_tables": hall.places.has_tables,
            "conditions": list(dict.fromkeys(name for name, _ in cells)) if preview else [],
        }
        for name in self._pages.list_templates():  # so that nobody waits while they compile
            self._pages.get_template(name)
        routes = [
            Route("/", self._participant, methods=["GET", "POST"]),
            Route("/researcher", self._researcher, methods=["GET", "POST"]),
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        ]
        handlers: Any = {ClientDisconnect: lambda *_: Response(status_code=400)}
        self.app = Starlette(routes=routes, lifespan=self._running, exception_handlers=handlers)

    @asynccontextmanager
    async def _running(self, app: Starlette) -> AsyncIterator[None]:
        self.hall.resume()
        clock = asyncio.create_task(self._keep_time())
        yield
        clock.cancel()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if self.is_stopping:
                self.hall.wake(self.hall.roster.people.values())
            try:
                self.hall.tick()
            except Exception as error:  # such as a full disk. The next tick tries again
                log.warning("The time limits could not be applied: %r", error)

    async def _participant(self, request: Request) -> Response:
        self._check_host(request)
        known_secret = guards.secret_of(request)
        secret = known_secret or guards.new_secret()
        browser = guards.digest(secret, "roster")
        id = request.query_params.get(self._parameter, "") if self._parameter else browser[:16]
        if self._preview and not id:
            return _redirect(f"?{PREVIEW_ID}={secrets.token_hex(4)}")
        if not guards.ID.fullmatch(id):
            return self._notice(request, secret, "bad_link", 400)
        form = await guards.form_of(request) if request.method == "POST" else None
        if form is not None:
            if not known_secret:
                return self._notice(request, secret, "no_cookie", 403)
            if not guards.is_same(form.get("token", ""), guards.digest(secret, "form")):
                raise HTTPException(403)
        person = self.hall.roster.people.get(id)
        if person is None:
            return self._newcomer(request, secret, Person(id, browser), form)
        if not guards.is_same(browser, person.browser):
            return self._notice(request, secret, "elsewhere", 403)
        if not self._requests.allows(id):
            raise HTTPException(429)
        self.hall.see(person)
        if form is None:
            return self._page(request, secret, await self._next_screen(request, person), person)
        try:
            self._act(person, form)
        except AnswerError as error:
            screen, problem = screen_of(self.hall, person), self.hall.rules.wording[str(error)]
            return self._page(request, secret, screen, person, 422, problem=problem, typed=form)
        return self._after_form(request, secret, person)

    def _newcomer(
        self, request: Request, secret: str, person: Person, form: Form | None
    ) -> Response:
        """Nothing of them is stored unless they consent."""
        if self.hall.obstacle:
            return self._notice(request, secret, "closed")
        if form is None:
            return self._page(request, secret, Screen("consent"))
        if form.get("action") != "consent":
            return self._notice(request, secret, "declined")
        if not self._newcomers.allows(request.client.host if request.client else ""):
            raise HTTPException(429)
        if self._preview and form.get("condition"):
            self.hall.wishes[person.id] = form["condition"]
        self.hall.roster.note_consent(person, self.hall.rules.consent or "")
        self.hall.join(person)
        return self._after_form(request, secret, person)

    def _act(self, person: Person, form: Form) -> None:
        hall, action = self.hall, form.get("action")
        if action == "withdraw":
            hall.withdraw(person)
        elif action == "stop":
            hall.end(person, STOPPED)
        elif action == "group" and hall.needs_group(person) and not person.ended:
            hall.choose_group(person, group_question(hall).answer(form.get("q0", ""), 0))
        elif action not in ("consent", "group"):  # which a second click sends again
            hall.answer(person, form)

    async def _next_screen(self, request: Request, person: Person) -> Screen:
        screen = screen_of(self.hall, person)
        # A browser in the waiting room asks more often, which shows that it is still there.
        end = time.monotonic() + (PRESENT_SECONDS / 2 if screen.kind == "lobby" else _HOLD_SECONDS)
        while screen.version == request.headers.get("shown") and not self.is_stopping:
            if (seconds := end - time.monotonic()) <= 0:
                break
            await self.hall.changed(person, seconds)
            screen = screen_of(self.hall, person)
        return screen

    def _after_form(self, request: Request, secret: str, person: Person) -> Response:
        if "shown" in request.headers:
            return self._page(request, secret, screen_of(self.hall, person), person)
        return _redirect(f"?{request.url.query}")  # so that a reload does not send it again

    def _notice(self, request: Request, secret: str, key: str, status: int = 200) -> Response:
        screen = Screen("notice", self.hall.rules.wording[key])
        return self._page(request, secret, screen, status=status)

    def _page(
        self,
        request: Request,
        secret: str,
        screen: Screen,
        person: Person | None = None,
        status: int = 200,
        **more: object,
    ) -> Response:
        page = self._pages.get_template("participant.html").render(
            screen=screen,
            token=guards.digest(secret, "form"),
            seconds=self.hall.seconds_left(person) if person else None,
            **{"typed": {}} | more,
        )
        response = HTMLResponse(page, status, guards.HEADERS)
        if secret != guards.secret_of(request):
            response.set_cookie(
                guards.COOKIE, secret, _COOKIE_SECONDS, httponly=True, secure=self._is_https
            )
        return response

    async def _researcher(self, request: Request) -> Response:
        self._check_host(request)
        if not guards.is_same(request.query_params.get("key", ""), self.key):
            raise HTTPException(403)
        hall, debate, problem = self.hall, request.query_params.get("debate", ""), ""
        if request.method == "POST":
            problem = self._manage(await guards.form_of(request))
            if not (problem or "shown" in request.headers):
                return _redirect(f"?{request.url.query}")
        elif "shown" in request.headers:
            await asyncio.sleep(_RESEARCHER_SECONDS)
        page = self._pages.get_template("researcher.html").render(
            screen=overview_of(hall, debate), key=self.key, problem=problem
        )
        return HTMLResponse(page, 422 if problem else 200, guards.HEADERS)

    def _manage(self, form: Form) -> str:
        """Returns what is wrong with the form, if anything."""
        if form.get("action") in ("close", "open"):
            self.hall.set_closed(form["action"] == "close")
        elif person := self.hall.roster.people.get(form.get("id", "").strip()):
            self.hall.withdraw(person)
        else:
            return "Nobody with that id has taken part."
        return ""

    def _check_host(self, request: Request) -> None:
        """Another site can point a name of its own at this machine, and so read these pages."""
        if self._hosts and request.url.hostname not in self._hosts:
            raise HTTPException(400, "This site does not go by that name. Start it with `public`.")


def _redirect(query: str) -> Response:
    return RedirectResponse(query, 303, guards.HEADERS)
