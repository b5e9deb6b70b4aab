<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$IDENTIFIER</id>
  <name>$NAME</name>
  <summary>Play baccarat on the felt, with play money</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$PUBLISHER</developer_name>
  <description>
    <p>
      Punto banco as a casino deals it, from a real shoe, with side bets and house rules of your choice.
      It is exact to the cent and honest about the odds. It uses play money only and never goes online.
    </p>
  </description>
  <launchable type="desktop-id">$COMMAND.desktop</launchable>
  <provides>
    <binary>baccarat</binary>
    <binary>baccarat-cli</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$VERSION" date="$day"/>
  </releases>
</component>
