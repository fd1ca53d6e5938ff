import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Shelves } from '../../../server/search/embedded/shelves.ts'

const textAt = ({ shelf, start, end }) => shelf.bytes.toString('utf8', start, end)

it('keeps every text through additions and removals, in little more room than they need', () => {
  const step = fc.record({
    length: fc.constantFrom(1, 900, 4000, 70_000),
    remove: fc.option(fc.nat(), { freq: 2 }),
  })
  fc.assert(
    fc.property(fc.array(step, { minLength: 200, maxLength: 400 }), (steps) => {
      const shelves = new Shelves()
      const kept = []
      for (const [at, { length, remove }] of steps.entries()) {
        const text = `${at}${'é'.repeat(length)}`
        kept.push({ text, place: shelves.add(text) })
        if (remove !== null) shelves.remove(kept.splice(remove % kept.length, 1)[0].place)
      }
      expect(kept.every(({ text, place }) => textAt(place) === text)).toBe(true)
      for (const { place } of kept)
        expect(place.shelf.removed).toBeLessThanOrEqual(place.shelf.bytes.length / 4)
    }),
    { seed: 1, numRuns: 10 },
  )
})
