import { useState } from "react";
import { Detail } from "./Detail.jsx";
import { NewContact } from "./NewContact.jsx";

const CONTACTS = [{ name: "Ada", address: { city: "London" } }, { name: "Grace" }];

/** The list of contacts, the chosen one, and the form for a new one. */
export function App() {
  const [chosen, choose] = useState(null);
  return (
    <main>
      <h1>Contacts</h1>
      <nav>
        {CONTACTS.map((contact) => (
          <button key={contact.name} onClick={() => choose(contact)}>
            {contact.name}
          </button>
        ))}
      </nav>
      {chosen && <Detail contact={chosen} />}
      <NewContact />
    </main>
  );
}
