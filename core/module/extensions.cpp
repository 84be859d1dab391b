#include "core/module/extensions.h"

#include "core/base/limits.h"
#include "core/codec/sequence.h"

#include <QDir>

#include <span>

namespace hexlens {
namespace {

Result<Element> readBuildFile(const VassalFile& file, Diagnostics& diagnostics)
{
    const QString entry = file.buildFileEntry();
    const Result<QByteArray> sound = file.archive->read(entry);
    const Result<QByteArray> xml = sound ? sound : file.archive->read(entry, Archive::Checksum::Ignored);
    TRY(xml);
    Result<Element> root = Element::parse(*xml);
    if (!root)
        return fail(sound ? root.error().in(entry).in(file.path) : sound.error());
    if (!sound) // VASSAL opens it too
        diagnostics.warn(Problem::BadData, sound.error().message);
    return root;
}

/// Each step names a class and, optionally, a component. If the name is gone, any of the class will do.
Element* findComponent(Element& parent, std::span<const QString> path)
{
    if (path.empty())
        return &parent;
    const QStringList step = splitSequence(path.front(), ':');
    for (Element& child : parent.children) {
        if (child.className == step[0] && child.componentName() == step.value(1))
            return findComponent(child, path.subspan(1));
    }
    for (Element& child : parent.children) {
        if (Element* found = child.className == step[0] ? findComponent(child, path.subspan(1)) : nullptr)
            return found;
    }
    return nullptr;
}

void markAsAddition(Element& element, int addition)
{
    element.addition = addition;
    for (Element& child : element.children)
        markAsAddition(child, addition);
}

/// A shared folder also holds the extensions of other modules.
Result<void> addExtension(const QString& path, bool isShared, ModuleSource& source, int& additions,
                          Diagnostics& diagnostics)
{
    const Result<VassalFile> file = VassalFile::open(path);
    const bool isExtension = file && file->kind == VassalFile::Kind::Extension;
    if (!isExtension && !path.endsWith("mdx"_L1, Qt::CaseInsensitive))
        return {}; // a read-me or the like, which VASSAL passes over too
    TRY(file);
    if (!isExtension)
        return fail(Error{Tr::tr("this is not an extension.")}.in(path));
    const Result<Element> extension = readBuildFile(*file, diagnostics);
    TRY(extension);
    if (!extension->flag("anyModule") && extension->value("module") != source.root.value("name"))
        return isShared ? Result<void>()
                        : fail(Tr::tr("%1: it extends \"%2\", not this module.")
                                   .arg(path, extension->value("module")));

    Element root = source.root;
    for (const Element* addition : extension->members("ExtensionElement")) {
        const QString target = addition->value("target");
        const QStringList steps = target.isEmpty() ? QStringList() : splitSequence(target, '/');
        Element* parent = steps.size() < limits::elementDepth ? findComponent(root, steps) : nullptr;
        if (!parent)
            return fail(Tr::tr("%1: it adds to \"%2\", which the module does not have.").arg(path, target));
        for (const Element& component : addition->children)
            markAsAddition(parent->children.emplace_back(component), ++additions);
    }
    source.root = std::move(root);
    source.assets.add(file->archive);
    source.extensions.append({QFileInfo(path).completeBaseName(), extension->value("version")});
    return {};
}

} // namespace

Result<ModuleSource> readModuleSource(const VassalFile& file, const QString& sharedFolder,
                                      Diagnostics& diagnostics)
{
    if (file.kind == VassalFile::Kind::Game)
        return fail(Error{Tr::tr("this is a saved game, not a module.")}.in(file.path));
    if (file.kind == VassalFile::Kind::Board)
        return fail(Tr::tr("%1 is a VASL board, not a module.").arg(file.path));
    if (file.kind == VassalFile::Kind::Extension)
        return fail(Error{
            Tr::tr("this is an extension. Put it in the folder named after its module, with \"_ext\" at "
                   "the end, and open the module.")}
                        .in(file.path));
    Result<Element> root = readBuildFile(file, diagnostics);
    TRY(root);
    for (const QString& name : file.archive->duplicates())
        diagnostics.warn(Problem::BadData,
                         Tr::tr("%1 holds \"%2\" twice; the last one is used.").arg(file.path, name));

    ModuleSource source{std::move(*root)};
    source.assets.add(file.archive);
    addExtensions(source, file.path, sharedFolder, diagnostics);
    return source;
}

void addExtensions(ModuleSource& source, const QString& modulePath, const QString& sharedFolder,
                   Diagnostics& diagnostics)
{
    const QFileInfo module(modulePath);
    const QDir folder(module.dir().filePath(module.completeBaseName() + "_ext"_L1));
    int additions = 0;
    const QFileInfoList own = folder.entryInfoList(QDir::Files, QDir::Name);
    const QFileInfoList shared =
        sharedFolder.isEmpty() ? QFileInfoList() : QDir(sharedFolder).entryInfoList(QDir::Files, QDir::Name);
    for (const QFileInfo& extension : own + shared) {
        if (std::ranges::count(source.extensions, extension.completeBaseName(), &Extension::name) > 0)
            continue;
        if (const Result<void> added =
                addExtension(extension.filePath(), !own.contains(extension), source, additions, diagnostics);
            !added)
            diagnostics.warn(Problem::MissingExtension,
                             Tr::tr("An extension was left out. %1").arg(added.error().message));
    }
}

} // namespace hexlens
