// A pasted table is sent as a file, since a message on the socket may hold only a megabyte.
function send(text) {
  if (!text.trim()) return;
  const [picker, picked] = [document.querySelector(".drop input[type=file]"), new DataTransfer()];
  picked.items.add(new File([text], "pasted.txt", { type: "text/plain" }));
  picker.files = picked.files;
  picker.dispatchEvent(new Event("change", { bubbles: true }));
}

addEventListener("paste", (event) => {
  if (!event.target.closest?.("input, textarea")) send(event.clipboardData.getData("text/plain"));
});
addEventListener("click", ({ target }) => target.closest(".sends-pasted") && send(document.querySelector(".pasted").value));
