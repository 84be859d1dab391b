# The Debian packages that Hexlens needs, and their installation. Other scripts source this file.

build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-pdf-dev qt6-multimedia-dev qtkeychain-qt6-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins qt6-image-formats-plugins libgl-dev
    libquazip1-qt6-dev zlib1g-dev libbz2-dev libdeflate-dev libicu-dev liblzma-dev librsvg2-dev liblitehtml-dev libwebp-dev libgif-dev libexpected-dev
    fonts-dejavu-core fonts-liberation fonts-urw-base35
)
test_packages=(librapidcheck-dev unzip)
bench_packages=(time xauth xvfb)
deb_packages=(dpkg-dev file)
bundle_packages=(patchelf qt6-wayland)
lint_packages=(clang-22 libclang-rt-22-dev llvm-22 clang-format-22 clang-tidy-22 python3 git)

name_requirements() {
    cat >&2 <<'TEXT'

Hexlens needs a C++20 compiler, CMake 3.25, Ninja, pkg-config, and the development files of
  Qt 6.4 or later (Widgets, Concurrent, Network, Svg, LinguistTools), QuaZip for Qt 6,
  zlib, libdeflate, ICU, liblzma, librsvg 2.52, libwebp, giflib and tl::expected.
It can do without Qt PDF, Qt Multimedia, QtKeychain and litehtml 0.6.
Its tests also need Qt Test and rapidcheck. For counters that look as they do in VASSAL, install
the DejaVu, Liberation and URW base-35 fonts.
TEXT
}

# On other systems it does nothing: CMake then tells what is missing.
ensure_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    echo "Installing ${missing[*]}"
    [[ $EUID -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" || {
        name_requirements
        return 1
    }
}
