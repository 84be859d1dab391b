#include "core/archive/text_file.h"
#include "core/pack/agent/tool.h"
#include "core/pack/questions/news.h"
#include "core/pack/setup/pack_init.h"

#include <QFileInfo>

namespace hexlens::pack {
namespace {

Result<Answer> runGuide(Desk& desk, const Arguments& arguments)
{
    const Result<Module::Pointer> module = desk.module();
    const Result<PackFolder> folder = module ? desk.packFolder() : fail(module.error());
    TRY(folder);
    QString text = readTextFile(folder->skillFile()).value_or(skillText((*module)->name()));
    const QStringList notes =
        folder->readJson().value_or(QJsonObject()).value("notes"_L1).toVariant().toStringList();
    if (!notes.isEmpty())
        text += u"\n## The pack's notes\n\n- %1\n"_s.arg(notes.join("\n- "_L1));
    return paged(text, arguments);
}

Result<Answer> runFiles(Desk& desk, const Arguments& /*arguments*/)
{
    const Result<PackFolder> folder = desk.packFolder();
    const QString packName = folder ? desk.folder().relative(folder->path()) : QString();
    QStringList lines;
    const auto list = [&](const QString& title, const QStringList& suffixes, bool isNewestFirst) {
        QStringList names = desk.folder().files(suffixes);
        names.removeIf([&](const QString& name) { return name.startsWith(packName + u'/'); });
        if (isNewestFirst) {
            std::ranges::reverse(names);
            std::ranges::stable_sort(names, std::greater(), [&](const QString& name) {
                return QFileInfo(desk.folder().root() + u'/' + name).lastModified();
            });
        }
        if (!names.isEmpty())
            lines.append(title.arg(atMost(40, names).join(", "_L1)));
    };
    list(u"Module: %1"_s, {u"vmod"_s, u"mod"_s}, false);
    list(u"Games, newest first: %1"_s, {u"vlog"_s, u"vsav"_s}, true);
    list(u"Documents: %1"_s, {u"pdf"_s, u"html"_s, u"htm"_s, u"txt"_s, u"md"_s, u"csv"_s, u"tsv"_s}, false);
    if (!folder)
        lines.append(folder.error().message);
    else
        lines.append(folder->exists() ? u"Pack: %1"_s.arg(packName)
                                      : u"There is no pack yet; pack_init makes it."_s);
    if (!desk.settings().side.isEmpty())
        lines.append(u"You play %1."_s.arg(desk.settings().side));
    return Answer{lines.join(u'\n')};
}

Tool toolFor(const Question& question)
{
    return {question.name, question.summary + u'.',
            positionParameters() << question.parameters << jsonParameter(),
            [answer = question.answer](Desk& desk, const Arguments& arguments) -> Result<Answer> {
                const Result<Position> position = desk.position(arguments);
                TRY(position);
                return answer(*position, arguments);
            }};
}

} // namespace

QList<Tool> gameTools()
{
    Question sight = sightQuestion();
    sight.name = u"los"_s;
    return {{u"guide"_s,
             u"Read this first: how to play a turn, the forms of orders, and how to fill the pack."_s,
             {offsetParameter()},
             runGuide},
            {u"files"_s, u"The module, games and documents in the game's folder."_s, {}, runFiles},
            toolFor(reportQuestion()),
            pieceTool(),
            toolFor(reachQuestion()),
            toolFor(threatsQuestion()),
            toolFor(oddsQuestion()),
            toolFor(sight)};
}

} // namespace hexlens::pack
