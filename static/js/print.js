// Brings out the page's Print button, which does nothing without a script.

const button = document.getElementById("print");
if (button) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
