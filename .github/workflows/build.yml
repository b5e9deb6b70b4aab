name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2022, macos-15]
        # The oldest, and the newest that there is: a new Python that the pins do not cover fails here.
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env: &headless
      QT_QPA_PLATFORM: offscreen
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - name: Install the libraries that Qt loads
        if: runner.os == 'Linux'
        run: |
          read -ra packages < <(python -c 'import run; print(*run.QT_LIBRARIES.values())')
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends "${packages[@]}"
      - name: Self-test the fresh copy
        run: python run.py --self-test self-test.png
      - run: python run.py test
      - run: python run.py test -m slow

  # Each system runs the tests itself instead of waiting for `test`, so that none can hold up another.
  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The build needs its builder's glibc, and a container keeps an old one when runners retire.
          - { runner: ubuntu-24.04, system: linux, container: "debian:12" }
          - { runner: windows-2022, system: windows }
          - { runner: macos-15, system: macos }
          - { runner: macos-15-intel, system: macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
      NOTARISE: ${{ secrets.MACOS_CERTIFICATE != '' && secrets.APPLE_APP_PASSWORD != '' }}
    steps:
      # setup-python would take the runner's copy, which needs the runner's glibc.
      - name: Install Debian's Python
        if: runner.os == 'Linux'
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
            ca-certificates fonts-noto-cjk git python-is-python3 python3-venv xauth xvfb
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os == 'macOS'
        with:
          python-version: "3.11"
      # The installer ships the Python that builds it, so this is the one that .ci/installers proves.
      - name: Install the pinned Python for Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $prefix = "$env:RUNNER_TEMP\python"
          & "$env:CONDA\Scripts\conda.exe" create --yes --override-channels --channel conda-forge `
            --prefix $prefix --file packaging/requirements-windows.txt
          if ($LASTEXITCODE) { throw "conda exited with $LASTEXITCODE" }
          "$prefix\Library\bin", $prefix >> $env:GITHUB_PATH
      - name: Check that the pinned Python is the one in use
        if: runner.os == 'Windows'
        run: |
          version=$(python -c 'import platform; print(platform.python_version(), end="")')
          tr -d '\r' <packaging/requirements-windows.txt | grep -Fx "python=$version"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import baccarat_gui; print(baccarat_gui.__version__, end="")')"
      - run: python run.py test
        env: *headless

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

      - name: Prepare the Windows signing tool
        if: runner.os == 'Windows'
        shell: pwsh
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: |
          (Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe")[-1].DirectoryName >> $env:GITHUB_PATH
          if ($env:SETUP) { Invoke-Expression $env:SETUP }
      - name: Import the Windows certificate
        if: runner.os == 'Windows' && env.SIGN_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password |
            Where-Object HasPrivateKey
          Remove-Item $file
          "WINDOWS_SIGN_THUMBPRINT=$($imported.Thumbprint)" >> $env:GITHUB_ENV

      - name: Import the Apple certificate
        if: runner.os == 'macOS' && env.SIGN_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(uuidgen)
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$RUNNER_TEMP/certificate.p12"
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain
          identity=$(security find-identity -v -p codesigning "$keychain" | awk '/Developer ID Application/ {print $2}')
          test -n "$identity"
          echo "MACOS_SIGN_IDENTITY=$identity" >>"$GITHUB_ENV"
      - name: Store the notary's credentials
        if: runner.os == 'macOS' && env.NOTARISE == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          xcrun notarytool store-credentials baccarat --keychain "$keychain" \
            --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD"
          printf '%s\n' MACOS_NOTARY_PROFILE=baccarat "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"

      - run: python packaging/build.py ${{ matrix.system }}
        env:
          WINDOWS_SIGN_COMMAND: ${{ runner.os == 'Windows' && secrets.WINDOWS_SIGN_COMMAND || '' }}

      - name: Self-test the .deb and the .tar.gz
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb
          tar -xf dist/*.tar.gz -C "$RUNNER_TEMP"
          for game in baccarat "$RUNNER_TEMP"/baccarat-*/baccarat; do
            xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" "$game" --self-test self-test.png
            "$game-cli" --version
          done
      - name: Self-test Setup.exe
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          function Invoke-Checked($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru -RedirectStandardError errors.txt
            Get-Content errors.txt
            if ($process.ExitCode) { throw "$program exited with $($process.ExitCode)" }
          }
          $installed = "$env:LOCALAPPDATA\Programs\Baccarat"
          Invoke-Checked (Get-Item dist\*-Setup.exe).FullName /S
          Invoke-Checked "$installed\baccarat.exe" "--self-test self-test.png"
          Invoke-Checked "$installed\baccarat-cli.exe" --version
          Invoke-Checked "$installed\Uninstall.exe" /S
          if (Test-Path "$installed\baccarat.exe") { throw "the game was not removed" }
      - name: Self-test the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Baccarat.app" /Applications/Baccarat.app
          /Applications/Baccarat.app/Contents/MacOS/baccarat --self-test self-test.png
          /Applications/Baccarat.app/Contents/MacOS/baccarat-cli --version

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: screenshot-${{ matrix.runner }}
          path: self-test.png

  release:
    needs: build
    # Also after a failed build: the installers that passed are released without it.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
          path: dist
      - name: Attach the installers, with checksums and directions to Qt's source
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PYTHONPATH: packaging
        run: python3 -m installers.release
