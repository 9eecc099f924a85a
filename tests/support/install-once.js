import { HOSTS } from '../harness/hosts.js'
import { Sandbox } from '../harness/sandbox.js'

/** Vitest's global setup: one real install of the packed plugin on a project's host, which every test adopts. */
export default async function installOnce(project) {
  const box = await Sandbox.create(HOSTS[project.config.provide.host])
  const tarball = box.pack()
  const profiles = ['headless', 'web']
  await Promise.all(profiles.map((profile) => box.install(tarball, profile)))
  project.provide('tarball', tarball)
  project.provide('profiles', profiles.map(box.profileFolder))
  return () => box.close()
}
