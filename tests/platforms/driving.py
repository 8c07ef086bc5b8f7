"""What a person does on a page, through Selenium. Every step waits, and finds its element anew."""

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

_PATIENCE_SECONDS = 90
_NOTE_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""


class Page:
    def __init__(self, driver, phone_host):
        self.driver = driver
        self.phone_host = phone_host
        """The name under which this browser reaches the server as a phone would."""

    def until(self, condition, wanted):
        """Wait for a condition, through redraws that replace the elements it looks at."""
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.2, [WebDriverException])
        try:
            return wait.until(lambda _: condition())
        except WebDriverException:
            raise AssertionError(f"Waited for {wanted}. The page:\n{self.text('body')}") from None

    def open(self, address):
        assert self.faults() == []
        self.driver.get(address)

    def connected(self):
        """Wait until the page is live. From then on its scripts' errors are noted."""
        self.find("body[data-connected=true]")
        self.driver.execute_script(_NOTE_FAULTS)

    def faults(self):
        return self.driver.execute_script("return window.faults ?? []")

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        return self.driver.execute_script(script, selector)

    def width(self, selector):
        script = "return document.querySelector(arguments[0])?.getBoundingClientRect().width ?? 0"
        return self.driver.execute_script(script, selector)

    def shows(self, words, within="body"):
        self.until(lambda: words in self.text(within), f"“{words}” in {within}")

    def click(self, selector):
        self._use(selector, lambda element: element.click())

    def type(self, selector, text):
        self._use(selector, lambda element: (element.clear(), element.send_keys(text)))

    def _use(self, selector, act):
        def attempt():
            # For a moment after a tap, a page lets no second one through.
            if self.driver.find_elements(By.CSS_SELECTOR, "body[data-just-acted]"):
                return False
            for element in self.driver.find_elements(By.CSS_SELECTOR, selector):
                if element.is_displayed() and element.is_enabled():
                    self.driver.execute_script(
                        "arguments[0].scrollIntoView({block: 'center'})", element
                    )
                    act(element)
                    return True
            return False

        self.until(attempt, f"a usable {selector}")
