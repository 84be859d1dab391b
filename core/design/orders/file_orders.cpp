#include "core/archive/files.h"
#include "core/design/orders/editing.h"
#include "core/design/set_ups.h"
#include "core/render/module_pictures.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexlens {
namespace {

Result<void> putFile(Editing& editing, const QString& entry, const QByteArray& content)
{
    static const QRegularExpression unsafe(
        uR"((?:^|/)(?:\.\.?)?(?:/|$)|\\|^(?:buildFile(?:\.xml)?|moduledata|extensiondata|savedGame)$)"_s);
    TRY(checkFitsXml(entry));
    if (entry.contains(unsafe))
        return fail(Tr::tr("A module's file cannot be called \"%1\".").arg(entry));
    if (editing.draft.read(entry) == content)
        return {};
    (editing.draft.hasFile(entry) ? editing.rest.changed : editing.rest.added).append({entry});
    editing.draft.write(entry, content);
    return {};
}

QString unusedEntry(const ModuleDraft& draft, QString name)
{
    static const QRegularExpression others(uR"([^\w -]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    name.replace(others, u"_"_s);
    QString entry = name + ".vsav"_L1;
    for (int number = 2; draft.hasFile(entry); ++number)
        entry = u"%1 %2.vsav"_s.arg(name, QString::number(number));
    return entry;
}

} // namespace

Result<QString> design_order::addImage(Editing& editing, const QString& path, const QString& name)
{
    const Result<QByteArray> content = readWholeFile(path);
    TRY(content);
    QString called = name.isEmpty() ? QFileInfo(path).fileName() : name;
    Assets alone;
    alone.change("images/"_L1 + called, *content);
    if (const Result<Picture::Pointer> picture = modulePicture(alone, called); !picture)
        return fail(picture.error());
    TRY(putFile(editing, editing.before.module()->assets().imageEntry(called).value_or("images/"_L1 + called),
                *content));
    return called;
}

Result<void> design_order::image(Editing& editing)
{
    editing.fields.require({"file"});
    const QStringList paths = editing.fields.texts("file");
    const QString name = editing.fields.text("name");
    TRY(editing.fields.check());
    if (paths.size() > 1 && !name.isEmpty())
        return fail(Tr::tr("One name cannot stand for several files."));
    for (const QString& path : paths)
        TRY(addImage(editing, path, name));
    return {};
}

Result<void> design_order::file(Editing& editing)
{
    editing.fields.require({"file"});
    const QString path = editing.fields.text("file");
    const QString name = editing.fields.text("name");
    TRY(editing.fields.check());
    const Result<QByteArray> content = readWholeFile(path);
    TRY(content);
    return putFile(editing, name.isEmpty() ? QFileInfo(path).fileName() : name, *content);
}

Result<void> design_order::removeFile(Editing& editing, NameKind kind, const QString& name)
{
    TRY(editing.fields.check());
    const QString entry =
        kind == NameKind::Image ? editing.before.module()->assets().imageEntry(name).value_or(name) : name;
    if (!editing.draft.files().contains(entry))
        return fail(Tr::tr("The module has no file \"%1\".").arg(entry));
    const bool isImage = entry.startsWith("images/"_L1);
    QStringList uses;
    for (const Use& use : usesOf(editing.before,
                                 {editing.before, isImage ? NameKind::Image : NameKind::File,
                                  isImage ? entry.section(u'/', 1) : entry},
                                 isImage))
        uses.append(editing.before.describe(use));
    if (!uses.isEmpty() && !editing.fields.flag("force"))
        return fail(wouldBreak(uses));
    editing.draft.removeFile(entry);
    editing.rest.removed.append({entry});
    return {};
}

Result<void> design_order::setUp(Editing& editing)
{
    editing.fields.require({"file"});
    const QString path = editing.fields.text("file");
    const QString name = editing.fields.has("name") ? editing.fields.text("name").trimmed()
                                                    : QFileInfo(path).completeBaseName();
    const QString to = editing.fields.text("to");
    TRY(editing.fields.check());
    TRY(checkFitsXml(name));
    const Result<Game> game = Game::open({.path = path, .module = editing.before.module()}, {});
    TRY(game);
    if (game->origin != Origin::File || !game->save.damage.isEmpty())
        return fail(Tr::tr("%1 is not a whole save or log.").arg(path));
    const Result<QByteArray> save = setUpFrom(*game);
    TRY(save);

    const Component fresh = newComponent(u"PredefinedSetup"_s, name);
    const Result<const Element*> parent = editing.parentFor(*kindOf(fresh.own), to);
    TRY(parent);
    QList<const Element*> namesakes = (*parent)->descendants("PredefinedSetup");
    namesakes.removeIf([&](const Element* one) {
        return one->value("name") != name || one->flag("isMenu") || one->addition != 0;
    });
    if (namesakes.size() > 1)
        return fail(
            Tr::tr("Say with \"to\" where it goes, such as \"%1\".")
                .arg(editing.before.tree().addressOf(*editing.before.tree().parentOf(*namesakes.last()))));
    QString entry = namesakes.isEmpty() ? QString() : savedEntryOf(*namesakes.first());
    if (std::ranges::count(savedGamesOf(editing.before.tree().root()), entry,
                           [](const Element* one) { return savedEntryOf(*one); })
        != 1)
        entry = unusedEntry(editing.draft, name);
    const Result<ComponentId> id = namesakes.isEmpty()
                                       ? editing.addTo(**parent, fresh)
                                       : editing.changed.emplaceBack(editing.before.idOf(*namesakes.first()));
    TRY(id);
    editing.draft.edit(*id).set(u"useFile"_s, u"true"_s);
    editing.draft.edit(*id).set(u"file"_s, entry);
    return putFile(editing, entry, *save);
}

} // namespace hexlens
