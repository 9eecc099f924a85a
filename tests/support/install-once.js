import { Sandbox } from '../harness/sandbox.js'

/** Vitest's global setup: one real install of the packed plugin, which every end-to-end test adopts. */
export default async function installOnce(project) {
  const box = await Sandbox.create()
  const tarball = box.pack()
  const profiles = ['headless', 'web']
  await Promise.all(profiles.map((profile) => box.install(tarball, profile)))
  project.provide('tarball', tarball)
  project.provide('profiles', profiles.map(box.profileFolder))
  return () => box.close()
}
