/** One contact. It crashes on a contact without an address. */
export function Detail({ contact }) {
  const city = contact.address.city;
  return (
    <p>
      {contact.name} lives in {city ?? "an unknown city"}
    </p>
  );
}
