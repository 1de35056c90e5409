// Brings a deleted table's page back once the table is restored.
setInterval(async () => {
  const answer = await fetch(location.href).catch(() => null);
  if (answer?.ok) location.reload();
}, 3000);
