#pragma once

#include "core/codec/sequence.h"
#include "tests/support/sketch.h"

/// A module that opens its menus only once a start-up command has set the preference `Ready`.
namespace hexlens::test {

inline QByteArray lockedComponents(const QByteArray& when = "everyLaunchOfSession")
{
    return plainMap("Main")
           + "<GlobalOptions><BooleanPreference name='Ready' desc='Ready to play' default='false'/>"
             "<IntegerPreference name='Pace' desc='Pace' default='3'/></GlobalOptions>"
             "<StartupGlobalKeyCommand hotkey='57358,0,wake' reportFormat='Good morning' whenToApply='"
           + when + "'/>";
}

/// The piece 1 at A1, whose command "Dismiss" deletes it.
inline QByteArray addLockedUnit(const QByteArray& image = {})
{
    const QByteArray setReady =
        joinSequence(QList{joinSequence(QList{""_ba, "57358,0,wake"_ba, "P,true"_ba}, ':')}, ',');
    return addPiece("1", "Unit", "Main;50;50",
                    {{"hideCmd;;Hide;{!Ready};68\\,130", ""},
                     {"delete;Dismiss;68,130", ""},
                     {"setprop;Ready;false,0,9,false;" + setReady + ";;Module", ""}},
                    image);
}

} // namespace hexlens::test
