import { connection } from 'next/server'
import { database } from '@/lib/database'
import { latestEvents } from '@/lib/events'
import { listSuppressions } from '@/lib/suppressions'

const dates = new Intl.DateTimeFormat('en-GB', {
  dateStyle: 'medium',
  timeStyle: 'short',
  timeZone: 'UTC',
})

const when = (date: string) => dates.format(new Date(date))

export default async function Page() {
  // Rendered for each request. Otherwise `next build` would open the database and freeze the page.
  await connection()
  const suppressions = listSuppressions(database())
  const events = latestEvents(database())

  return (
    <main>
      <header>
        <h1>Suppression list</h1>
        <p>
          Bounces and complaints sent to <code>POST /webhooks/openemail</code> land here, each once.
        </p>
      </header>

      <section aria-labelledby="suppressions">
        <h2 id="suppressions">
          Suppressed addresses <span className="count">{suppressions.length}</span>
        </h2>
        {suppressions.length === 0 ? (
          <p className="empty">No address has bounced or complained.</p>
        ) : (
          <table>
            <thead>
              <tr>
                <th>Address</th>
                <th>Reason</th>
                <th className="time">Since (UTC)</th>
              </tr>
            </thead>
            <tbody>
              {suppressions.map(({ address, reason, createdAt }) => (
                <tr key={address}>
                  <td>{address}</td>
                  <td>
                    <span className="tag" data-type={`email.${reason}`}>
                      {reason}
                    </span>
                  </td>
                  <td className="time">{when(createdAt)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>

      <section aria-labelledby="events">
        <h2 id="events">Latest events</h2>
        {events.length === 0 ? (
          <p className="empty">Nothing has arrived. Send a signed event, then reload.</p>
        ) : (
          <table>
            <thead>
              <tr>
                <th>Address</th>
                <th>Type</th>
                <th>Event</th>
                <th className="time">Created (UTC)</th>
              </tr>
            </thead>
            <tbody>
              {events.map(({ id, type, address, createdAt }) => (
                <tr key={id}>
                  <td>{address ?? <span className="none">None</span>}</td>
                  <td>
                    <span className="tag" data-type={type}>
                      {type}
                    </span>
                  </td>
                  <td>
                    <code>{id}</code>
                  </td>
                  <td className="time">{when(createdAt)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>

      <footer>The payloads are illustrative: OpenEmail does not publish their shapes.</footer>
    </main>
  )
}
