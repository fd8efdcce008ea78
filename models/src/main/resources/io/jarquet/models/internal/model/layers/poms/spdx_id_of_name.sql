-- name: spdx_id_of_name(license_name)
-- value: The SPDX identifier of a licence whose whole name leaves no doubt. "BSD", "GPL 2" and "MIT or Apache 2" do.
MAP {
    'apache2': 'Apache-2.0', 'asl2': 'Apache-2.0', 'apachepublic2': 'Apache-2.0', 'apache11': 'Apache-1.1',
    'mit': 'MIT', 'mitmit': 'MIT', 'mit0': 'MIT-0', 'isc': 'ISC', 'unlicense': 'Unlicense',
    'bsd2clause': 'BSD-2-Clause', '2clausebsd': 'BSD-2-Clause', 'simplifiedbsd': 'BSD-2-Clause',
    'bsd3clause': 'BSD-3-Clause', '3clausebsd': 'BSD-3-Clause', 'newbsd': 'BSD-3-Clause', 'revisedbsd': 'BSD-3-Clause',
    'epl1': 'EPL-1.0', 'eclipsepublic1': 'EPL-1.0', 'epl2': 'EPL-2.0', 'eclipsepublic2': 'EPL-2.0',
    'cpl1': 'CPL-1.0', 'commonpublic1': 'CPL-1.0', 'cddl1': 'CDDL-1.0', 'cddl11': 'CDDL-1.1',
    'mpl11': 'MPL-1.1', 'mozillapublic11': 'MPL-1.1', 'mpl2': 'MPL-2.0', 'mozillapublic2': 'MPL-2.0',
    'cc0': 'CC0-1.0', 'cc01': 'CC0-1.0', 'cc01universal': 'CC0-1.0'
}[lower(license_name)
    .regexp_replace('(\b|l)v(\d)', '\1 \2', 'g')
    .regexp_replace('\b(the|software|licen[cs]e|version|v)\b|\.0\b', '', 'g')
    .regexp_replace('[^\pL\pN+]', '', 'g')]
