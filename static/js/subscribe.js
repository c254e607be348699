// A calendar app subscribes to a webcal address, where it would only copy from a file once.
// Android does not come with an app for webcal, so there the address is shown for adding by hand.

const link = document.getElementById("subscribe");
if (link && /Android/.test(navigator.userAgent)) link.nextElementSibling.open = true;
else if (link) link.href = link.href.replace(/^https?:/, "webcal:");
