import { useState } from "react";

/** The form for a new contact. It sends the address under a name that the API does not know. */
export function NewContact() {
  const [address, setAddress] = useState("lin@example.com");
  const [status, setStatus] = useState("");

  async function save(event) {
    event.preventDefault();
    const body = JSON.stringify({ mail: address });
    const response = await fetch("/api/contacts", { method: "POST", body });
    setStatus(response.ok ? "Contact saved" : "Something went wrong");
  }

  return (
    <form onSubmit={save}>
      <input aria-label="Email" value={address} onChange={(event) => setAddress(event.target.value)} />
      <button>Save</button>
      <output>{status}</output>
    </form>
  );
}
