"""The page as its players meet it: by keys, mouse, gamepad and fingers."""
from support import PageTest, hall

PAD = """(() => {
  window.pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons: []};
  navigator.getGamepads = () => [null, pad];
})()"""


class ControlsTest(PageTest):
    def key(self, code, is_down):
        # The letter is another layout's: only the place counts.
        self.devtools("Input.dispatchKeyEvent", type="keyDown" if is_down else "keyUp", code=code,
                      key="\u0446")

    def tap_key(self, code):
        self.key(code, True)
        self.key(code, False)

    def play(self, document, fragment=""):
        self.open(document, fragment)
        self.assertEqual(self.state(), "title")
        self.element("play").click()
        self.wait(lambda: self.js("document.pointerLockElement !== null"))

    def door_is_open(self):
        return (self.request(point=[0.5, 0.5])["target"] or {}).get("id") != "door"

    def test_keys_and_mouse(self):
        self.play(hall())
        self.request(turn=[-90, 0, 0])
        self.assertFalse(self.door_is_open())
        self.tap_key("KeyF")
        self.wait(self.door_is_open)
        self.key("KeyA", True)
        self.wait(lambda: self.camera()["at"][0] > 300)
        self.key("KeyA", False)
        for x in (400, 450, 500):
            self.devtools("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=200)
        self.wait(lambda: self.camera()["yaw"] != 270)

    def test_it_pauses_and_restarts(self):
        self.play(hall())
        self.key("KeyW", True)
        self.wait(lambda: self.camera()["at"][0] > 300)
        self.js("dispatchEvent(new Event('blur'))")
        self.wait(lambda: self.js("document.pointerLockElement === null"))
        self.assertEqual(self.state(), "paused")
        camera = self.camera()
        self.pass_frames()
        self.assertEqual(self.camera(), camera)
        self.element("restart").click()
        self.pass_frames()
        self.assertEqual((self.state(), self.camera()["at"]), ("playing", [256, 500, 41]))

    def test_the_field_of_view_changes_the_picture(self):
        self.play(hall(), "#still")
        self.tap_key("Escape")
        self.pass_frames()
        before = self.js("view.toDataURL()")
        self.element("fov").send_keys("\ue010")  # End
        self.addCleanup(self.js, "localStorage.clear()")
        self.wait(lambda: self.js("view.toDataURL()") != before)
        self.assertEqual(self.element("fov-value").text, "120°")

    def test_flight_needs_leave(self):
        for may_fly in (False, True):
            self.play(hall(player={"fly": may_fly}))
            self.tap_key("Tab")
            self.key("PageUp", True)
            self.key("KeyW", True)
            self.wait(lambda: self.camera()["at"][0] > 300)
            self.assertEqual(self.camera()["at"][2] > 50, may_fly)

    def test_still_lets_no_time_pass(self):
        self.play(hall(), "#still")
        self.key("KeyW", True)
        self.pass_frames()
        self.assertEqual(self.camera()["at"], [256, 500, 41])

    def test_gamepad(self):
        self.open(hall())
        self.js(PAD)
        self.js("pad.buttons[9] = {pressed: true}")
        self.wait(lambda: self.state() == "playing")
        self.js("pad.axes = [0, -1, 0, -1]")
        self.wait(lambda: self.camera()["at"][0] > 300 and self.camera()["pitch"] > 10)

    def touch(self, kind, *points):
        self.devtools("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=[
            {"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)])

    def middle(self, name):
        place = self.element(name).rect
        return place["x"] + place["width"] / 2, place["y"] + place["height"] / 2

    def tap(self, name):
        self.touch("Start", self.middle(name))
        self.touch("End")

    def test_a_phone_either_way_up(self):
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.addCleanup(self.devtools, "Emulation.setTouchEmulationEnabled", enabled=False)
        self.addCleanup(self.devtools, "Emulation.clearDeviceMetricsOverride")
        for width, height in ((390, 844), (844, 390)):
            self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                          deviceScaleFactor=1, mobile=True)
            self.open(hall())
            self.tap("play")
            self.wait(lambda: self.state() == "playing")
            self.request(turn=[-90, 0, 0])
            self.tap("touch-use")
            self.wait(self.door_is_open)
            self.request(turn=[90, 0, 0])
            self.touch("Start", self.middle("touch-jump"))
            self.wait(lambda: self.camera()["at"][2] > 45)
            self.touch("End")
            x, y = self.middle("stick")
            self.touch("Start", (x, y), (width - 100, 150))
            self.touch("Move", (x, y - 60), (width - 140, 150))
            self.wait(lambda: self.camera()["at"][0] > 300)
            self.touch("End")
            self.assertAlmostEqual(self.camera()["yaw"], 12, places=3)
            self.tap("touch-menu")
            self.wait(lambda: self.state() == "paused")
