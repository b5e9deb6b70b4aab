name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
        runner: [ubuntu-22.04, windows-2022, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      QT_QPA_PLATFORM: offscreen
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the libraries that Qt loads
        if: runner.os == 'Linux'
        run: &qt-libraries |
          read -ra packages < <(python -c 'import run; print(*run.QT_LIBRARIES.values())')
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends "${packages[@]}" patchelf xauth xvfb
      - run: python run.py test

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that Qt's wheels run on: the build needs its builder's glibc.
          - { runner: ubuntu-22.04, system: linux }
          - { runner: windows-2022, system: windows }
          - { runner: macos-15, system: macos }
          - { runner: macos-15-intel, system: macos }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      SIGN_WINDOWS: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      SIGN_MACOS: ${{ secrets.MACOS_CERTIFICATE != '' }}
      NOTARISE: ${{ secrets.MACOS_CERTIFICATE != '' && secrets.APPLE_APP_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import baccarat_gui; print(baccarat_gui.__version__, end="")')"

      - name: Install the libraries that Qt loads
        if: runner.os == 'Linux'
        run: *qt-libraries
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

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
          (Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe")[-1].DirectoryName >> $env:GITHUB_PATH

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

      - name: Self-test the .deb and the .tar.gz
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes --no-install-recommends ./dist/*.deb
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

      - uses: actions/upload-artifact@v5
        with:
          name: installers-${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v5
        with:
          name: screenshot-${{ matrix.runner }}
          path: self-test.png

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Attach every installer, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          installers=(*)
          sha256sum -- "${installers[@]}" >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber "${installers[@]}" SHA256SUMS
