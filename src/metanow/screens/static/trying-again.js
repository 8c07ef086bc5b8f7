// A phone whose campaign was deleted returns to it by itself once the campaign is put back.

const RETRY_MS = 4000;

setInterval(async () => {
  const response = await fetch(location.href).catch(() => null);
  if (response?.ok) location.reload();
}, RETRY_MS);
