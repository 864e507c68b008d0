import { app, store } from './app.ts'

app.post('/echo', (req, res) => res.json(req.body))
app.get('/suppressions', (_req, res) =>
  res.json(store.db.prepare('SELECT * FROM suppressions ORDER BY tenant, recipient').all()),
)
app.listen(Number(process.env.PORT), '127.0.0.1')
