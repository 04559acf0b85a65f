# Installs the packages of ci/packages.txt that a job lacks. Sourced by common.sh.
# shellcheck shell=bash disable=SC2154

# lacking GROUP...: the packages of those groups that are not installed, one a line.
lacking() {
    local installed="" group package program
    if command -v dpkg-query >/dev/null; then
        installed=$(dpkg-query --show --showformat '<${db:Status-Status} ${Package}>')
    fi
    while read -r group package program; do
        if [[ -n $group && " $* " == *" $group "* && $installed != *"<installed $package>"* ]] &&
            ! command -v "$program" >/dev/null; then
            echo "$package"
        fi
    done <"$root/ci/packages.txt" | sort -u
}

# confirm_sudo PACKAGE...: ends the job unless the user agrees, here or with --yes.
confirm_sudo() {
    local answer=""
    if ! command -v sudo >/dev/null; then
        fail "there is no sudo here. As root, run: apt-get update && apt-get install $*"
    fi
    if [[ -n ${UNDERCOOKED_YES:-} ]]; then
        return
    fi
    if [[ -t 0 ]]; then
        read -r -p "Install them with sudo? [y/N] " answer || true
    fi
    if [[ $answer != [yY]* ]]; then
        fail "nothing was installed. Pass --yes, or run: sudo apt-get install $*"
    fi
}

# need_version PROGRAM LEAST: ends the job unless the first such program on PATH is that new.
need_version() {
    local found=""
    if [[ $("$1" --version 2>/dev/null) =~ [0-9]+(\.[0-9]+)+ ]]; then
        found=${BASH_REMATCH[0]}
    fi
    printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet ||
        fail "this needs $1 $2 or later, and finds ${found:-none}. On Debian 12, ci/toolchain.sh installs it."
}

# need GROUP...: installs what those groups lack.
need() {
    local packages apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300)
    if [[ " $* " == *" tools "* ]]; then
        need_version g++ 16
        need_version cmake 4.4
    fi
    if [[ " $* " == *" node "* ]]; then
        need_version node 26
    fi
    mapfile -t packages < <(lacking "$@")
    if ((${#packages[@]} == 0)); then
        return
    fi
    if ! command -v apt-get >/dev/null; then
        say "There is no apt here. This job needs your system's equivalents of: ${packages[*]}"
        return
    fi
    say "Installing: ${packages[*]}"
    if (($(id -u) != 0)); then
        confirm_sudo "${packages[@]}"
        apt=(sudo "${apt[@]}")
    fi
    # One unreachable source fails the update, though the packages may all come from another.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install --no-install-recommends "${packages[@]}" </dev/null >/dev/null ||
        fail "apt could not install: ${packages[*]}"
}

# The Python that sees apt's packages, which need not be the first on PATH.
system_python() {
    if command -v apt-get >/dev/null; then
        echo /usr/bin/python3
    else
        echo python3
    fi
}

# Installs the development tools of package-lock.json, unless they are current.
need_node_modules() {
    if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
        say "Installing the npm packages of package-lock.json"
        # Through a link, npm would empty the other checkout's folder.
        if [[ -L $root/node_modules ]]; then
            rm "$root/node_modules"
        fi
        npm --prefix "$root" ci --no-audit --no-fund --ignore-scripts </dev/null >&2
    fi
}
