"""How the page opens: with any title, in a frame, and in a browser that cannot play it."""
from support import PageTest, hall

HOSTILE = '</script></title><img src=x onerror="window.ran=1"> {{map}} "&amp; @style@ \\1'


class OpeningTest(PageTest):
    def test_a_title_stays_text_and_nothing_is_fetched(self):
        self.open(hall(title=HOSTILE))
        self.assertEqual(self.js("[document.title, document.querySelector('h1').textContent]"),
                         [HOSTILE, HOSTILE])
        self.assertEqual(self.js("[document.images.length, window.ran]"), [0, None])
        self.assertEqual(self.js("performance.getEntriesByType('resource').length"), 0)

    def test_it_plays_in_a_sandboxed_frame(self):
        self.publish(self.save(hall()))
        outer = self.folder / "outer.html"
        outer.write_text('<iframe src="map.html" sandbox="allow-scripts" width="640" height="360">'
                         "</iframe>")
        self.browser.open(outer)
        self.driver.switch_to.frame(0)
        self.js("enfilade.ready")
        self.element("play").click()
        self.element("view").send_keys("\ue012")  # Left
        self.wait(lambda: self.camera()["yaw"] > 0)

    def assert_says(self, words):
        self.assertIsNotNone(self.js("enfilade.ready.catch(error => error.message)"))
        self.assertIn(words, self.element("status").text)
        self.assertFalse(self.element("view").is_displayed())

    def test_what_the_browser_lacks_is_named(self):
        page = self.publish(self.save(hall()))
        for script, words in (("delete window.WebAssembly", "lacks WebAssembly"),
                              ("delete window.DecompressionStream", "lacks DecompressionStream"),
                              ("WebAssembly.compile = () => Promise.reject(new Error())", "SIMD"),
                              ("HTMLCanvasElement.prototype.getContext = () => null", "canvas")):
            added = self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)
            self.browser.open(page)
            self.devtools("Page.removeScriptToEvaluateOnNewDocument", **added)
            self.assert_says(words)

    def test_a_file_that_is_cut_short_says_so(self):
        page = self.publish(self.save(hall()))
        whole = page.read_bytes()
        for size in (len(whole) // 2, len(whole) - 101):
            page.write_bytes(whole[:size])
            self.browser.open(page)
            self.assert_says("cut short")
