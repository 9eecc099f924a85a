/** Programs that run a command on another machine or in a container, and those that manage containers. */
import { type Program, valuesOf } from '../command.ts'
import { exportedValue, withSet } from '../environment.ts'
import { afterOwnWords, joinWords, wrapper } from './wrappers.ts'

/** The row of a program that runs a command elsewhere. Its first operand names the machine or the container. */
const elsewhere = (valued: string, more?: Program): Program =>
  wrapper(valued, 1, { runsElsewhere: true, isReadOnly: undefined, passesOn: () => undefined, ...more })

/** `-e NAME` hands on the value that docker itself has. */
const passedByDocker: Program['passesOn'] = (command) => {
  const texts = valuesOf(command, '-e --env').map(({ value: text }) => {
    const own = exportedValue(command.environment, text)
    return own === undefined ? text : `${text}=${own}`
  })
  return withSet(undefined, texts, true)
}

const ENTERING = '-e/--env --env-file --env-from-file -u/--user -w/--workdir --detach-keys --index'
const STARTING =
  '-v/--volume -p/--publish -l/--label -m/--memory -h/--hostname -a/--attach -c/--cpu-shares --network/--net --network-alias --name --platform --entrypoint --mount --tmpfs --volumes-from --add-host --dns --expose --link --ip --ipc --pid --uts --userns --cgroupns --cap-add --cap-drop --security-opt --group-add --device --gpus --cpus --cpuset-cpus --memory-swap --shm-size --ulimit --sysctl --pids-limit --pull --restart --runtime --stop-signal --stop-timeout --log-driver --log-opt --health-cmd --health-interval --cidfile'
const IN_CONTAINER: Program = {
  flags: '-d/--detach -i/--interactive -t/--tty -T/--no-tty --rm --privileged',
  passesOn: passedByDocker,
}
const KUBECTL = {
  valued:
    '-n/--namespace -f/--filename -k/--kustomize -l/--selector -o/--output -c/--container -s/--server --context --cluster --user --kubeconfig --as --token --request-timeout',
  flags: '-h/--help -A/--all-namespaces -R/--recursive',
}

/** podman takes docker's subcommands and options. */
const DOCKER: Record<string, Program> = {
  '': { valued: '-c/--context -H/--host -l/--log-level --config', flags: '-D/--debug' },
  'container, image, system, volume, network, builder, buildx': {
    valued: '--filter',
    flags: '-a/--all -f/--force',
  },
  exec: elsewhere(ENTERING, IN_CONTAINER),
  run: elsewhere(`${ENTERING} ${STARTING}`, IN_CONTAINER),
  rm: { flags: '-f/--force -l/--link -v/--volumes' },
  'ps, images, volume ls': { valued: '-f/--filter --format', flags: '-a/--all -q/--quiet' },
  rmi: { flags: '-f/--force' },
  'logs, compose logs': { valued: '-n/--tail --since --until', flags: '-f/--follow -t/--timestamps' },
  'build, buildx build': {
    valued: '-f/--file -t/--tag --build-arg --target --platform --label',
    flags: '-q/--quiet',
  },
  compose: {
    valued:
      '-f/--file -p/--project-name --project-directory --profile --env-file --progress --ansi --parallel',
  },
  'compose exec': elsewhere(ENTERING, IN_CONTAINER),
  'compose run': elsewhere(`${ENTERING} ${STARTING}`, IN_CONTAINER),
  'compose down': { valued: '-t/--timeout --rmi', flags: '-v/--volumes' },
  'compose rm': { flags: '-f/--force -s/--stop -v/--volumes' },
  'compose up': {
    valued: '-t/--timeout --pull --scale --attach --exit-code-from --wait-timeout',
    flags: '-d/--detach -V/--renew-anon-volumes -w/--watch',
  },
}

export const CONTAINERS: Record<string, Program> = {
  ...Object.fromEntries(
    ['docker', 'podman'].flatMap((name) =>
      Object.entries(DOCKER).map(([words, row]) => [words.replace(/(?<=^|, )/g, `${name} `).trim(), row]),
    ),
  ),
  kubectl: KUBECTL,
  'kubectl logs': { valued: KUBECTL.valued, flags: '-h/--help -f/--follow -p/--previous' },
  'kubectl exec': elsewhere(KUBECTL.valued, {
    flags: '-i/--stdin -t/--tty',
    optionsEndAt: undefined,
    runs: afterOwnWords,
  }),
  ssh: elsewhere('-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w', {
    runs: ({ rest, input }) => [joinWords(rest.slice(1)) || (input?.value ?? '')],
  }),
}
