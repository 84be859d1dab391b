#include "core/live/rooms.h"

#include <QRandomGenerator>

namespace hexlens::live {

Person Person::of(const Properties& info)
{
    const auto field = [&](QLatin1StringView key) { return info.value(key).left(longestName); };
    return {ConnectionId(info.value("id"_L1)), field("name"_L1), field("client"_L1),
            field("moduleVersion"_L1), field("hexlensGame"_L1)};
}

Person Person::ourselves(const QString& name, const QString& moduleVersion)
{
    // VASSAL warns its player of a room whose owner's version does not begin as its own does.
    return {ConnectionId(randomWord()), name, u"3.7.26-Hexlens-" HEXLENS_VERSION ""_s, moduleVersion};
}

Properties Person::info() const
{
    return {{u"id"_s, id.text()},
            {u"name"_s, name},
            {u"client"_s, client},
            {u"moduleVersion"_s, moduleVersion},
            {u"hexlensGame"_s, gameMark}};
}

const Person* Room::find(const ConnectionId& id) const
{
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? nullptr : &*found;
}

Result<void> checkRoomName(const QString& name)
{
    if (name.trimmed().isEmpty() || name == lobbyName)
        return fail(Tr::tr("A game needs a room with a name of its own."));
    const auto isUnfit = [](QChar letter) { return letter == u'/' || letter < u' '; };
    if (name == u'*' || name.startsWith(u'~') || name.endsWith(u'\\') || std::ranges::any_of(name, isUnfit)
        || name.size() > longestName)
        return fail(
            Tr::tr("A room's name cannot hold a slash or a tab, begin with ~, end with a backslash, be "
                   "a lone * or have more than %1 letters.")
                .arg(longestName));
    return {};
}

QString randomWord()
{
    constexpr int lettersAndDigits = 36;
    return QString::number(QRandomGenerator::system()->generate64(), lettersAndDigits);
}

} // namespace hexlens::live
