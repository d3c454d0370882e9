// The button that switches between light and dark. Until it is pressed, the system decides.
const themeButton = document.getElementById("theme");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const rootStyle = document.documentElement.style;
const isDark = () => (rootStyle.colorScheme ? rootStyle.colorScheme === "dark" : prefersDark.matches);
const labelTheme = () => (themeButton.textContent = isDark() ? "Light" : "Dark");

themeButton.addEventListener("click", () => {
  rootStyle.colorScheme = isDark() ? "light" : "dark";
  labelTheme();
});
prefersDark.addEventListener("change", labelTheme);
themeButton.hidden = false;
labelTheme();
