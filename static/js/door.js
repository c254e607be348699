// The door's list: a search that narrows it, and Enter to add someone new.

const door = document.getElementById("door");
const search = document.getElementById("search");
const rows = [...door.querySelectorAll(".list > li")];

const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
const matches = () => rows.filter((row) => bare(row.querySelector(".clip").textContent).includes(bare(search.value)));

function narrow() {
  const found = new Set(matches());
  for (const row of rows) row.classList.toggle("passed-over", !found.has(row));
  const status = document.getElementById("no-match");
  status.textContent = found.size ? "" : status.dataset.text;
}

// The field has several lines only so that a pasted list keeps its own.
door.elements.namedItem("name").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  door.querySelector("[value=add]").click();
});

if (search) {
  search.hidden = false;
  search.addEventListener("input", narrow);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const [only, other] = matches();
    if (search.value && only && !other && !only.querySelector(":checked")) only.querySelector("input").click();
  });
  // A tick ends the search, ready for the next one in the queue.
  door.querySelector(".list").addEventListener("change", () => {
    if (!search.value) return;
    search.value = "";
    narrow();
    search.focus();
  });
}
