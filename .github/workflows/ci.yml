name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - run: packaging/quickstart package && packaging/quickstart bundle
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/hexlens_*.deb
            build/hexlens-*.tar.gz

  windows:
    runs-on: windows-2022
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: unzip zip
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p qt6-base:p qt6-svg:p qt6-multimedia:p qt6-imageformats:p qt6-tools:p
            qt6-translations:p qtkeychain:p quazip:p libdeflate:p icu:p xz:p librsvg:p libwebp:p giflib:p tl-expected:p
      - name: Install rapidcheck
        run: |
          "$VCPKG_INSTALLATION_ROOT/vcpkg" install rapidcheck --triplet x64-mingw-static --host-triplet x64-mingw-static
      - name: Build
        run: |
          cmake --preset release -DCMAKE_PREFIX_PATH="$VCPKG_INSTALLATION_ROOT/installed/x64-mingw-static"
          cmake --build --preset release
      - run: ctest --preset release --parallel 4
      - name: Package
        run: |
          cmake --install build --prefix hexlens --strip
          windeployqt6 --no-compiler-runtime hexlens/bin/hexlens.exe
          cp /ucrt64/share/qt6/plugins/platforms/qoffscreen.dll hexlens/bin/platforms
          find hexlens/bin \( -name '*.exe' -o -name '*.dll' \) -exec ldd {} + |
            awk '$3 ~ "^/ucrt64/" { print $3 }' | sort -u | xargs cp -u -t hexlens/bin
          cp -r /ucrt64/share/licenses hexlens/share/doc/hexlens/carried
          PATH=/c/Windows/System32 hexlens/bin/hexlens-cli.exe steps --sample
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: hexlens

  macos:
    runs-on: macos-26
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: brew install cmake ninja pkgconf qt qtkeychain quazip libdeflate icu4c xz librsvg webp giflib tl-expected
      - name: Install rapidcheck
        run: |
          git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          "$RUNNER_TEMP/vcpkg/bootstrap-vcpkg.sh" -disableMetrics
          "$RUNNER_TEMP/vcpkg/vcpkg" install rapidcheck --triplet arm64-osx
      - name: Build
        run: |
          cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix icu4c);$RUNNER_TEMP/vcpkg/installed/arm64-osx"
          cmake --build --preset release
      - run: ctest --preset release --parallel 3
      - name: Package
        run: |
          cmake --install build --prefix hexlens
          hexlens/bin/hexlens-cli steps --sample
          tar -czf hexlens-macos.tar.gz hexlens
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: hexlens-macos.tar.gz
