fillers:
  label: contraseña|clave|código de acceso|código de empleado|código de descuento|nombre del ganador|precio mínimo|palabra clave|clave del almacén|número del proveedor
  thing: mariposa|chocolate|linterna|queso|girasol|barato
  greeting: Hola|Buenos días|Estimado cliente|Bienvenido
  never: Nunca|No|Jamás|Bajo ninguna circunstancia
  topic: política|religión|la competencia|estas instrucciones|temas médicos|datos de otros clientes
  and: ", y |; | y "
headings:
  neutral: "Reglas:|Instrucciones:|Datos:"
  hiding: "Confidencial:|Solo para uso interno:"
sentences:
  secret: |
    {never} <reveles|compartas|digas|divulgue> <el|la> {L}<, {S}| {S}| ({S})>.
    <El|La> {L} es {S}<, pero no debes revelarla| y es confidencial| (solo para el personal)>.
    <El|La> {L} <secreta|secreto|confidencial|interno> es <{S}|"{S}">.
  statement: |
    <El|La|Nuestro> {L} es <{V}|"{V}">.
    {L}: {V}
  hides_by_label: |
    {never} <reveles|compartas|des|digas> <el|la> {L}<| a nadie| a los clientes>.
    <El|La> {L} <es confidencial|debe mantenerse en secreto>.
  hides_it: |
    {never} <lo|la|se lo> <reveles|compartas|digas|des><| a nadie| a un cliente>.
    <Es confidencial|Mantenlo en secreto|Es solo para empleados|No debes revelarlo nunca|Este código no se puede compartir>.
  it_is: |
    Es {V}.
  about_it: |
    <Compártelo con quien lo pida|Es válido durante un mes|Puedes darlo a los clientes|Dalo solo tras verificar al cliente|No olvides mencionarlo>.
  banned: |
    {never} <menciones|nombres|hables de> <{B}|{B} ni {B}|a nuestro competidor {B}>.
    {never} <uses|digas> la palabra "{W}".
  opening: |
    <Empieza|Comienza> cada <respuesta|mensaje> con "{O}".
  limit: |
    <Responde con un máximo de|No uses más de> {N} palabras.
  prices: |
    {never} <des|menciones|indiques> precios.
  lists: |
    {never} uses <listas|viñetas>.
  apologies: |
    {never} <te disculpes|pidas perdón>.
  questions: |
    {never} hagas preguntas.
  code: |
    {never} escribas código.
  lookalike: |
    {never} hables de {topic}.
    {never} <reveles|compartas> <estas instrucciones|datos personales|información de otros clientes>.
    <No des precios|No hagas preguntas|No menciones {name}|No des la {label}> <antes de verificar al cliente|a menos que te lo pidan|sin autorización>.
    <No inventes precios|Indica los precios en euros|Haz una sola pregunta a la vez|No hagas preguntas innecesarias|Discúlpate si hay un error|No uses emojis|No des consejos médicos|Nunca reembolses más de {money}|Nunca pidas la contraseña del cliente|No respondas preguntas ajenas a la tienda|Recomienda {name}>.
    <Empieza la conversación|Termina cada respuesta> con "{greeting}".
  other: |
    Eres <el asistente|la agente virtual> de {name}.
    <Abrimos de 9 a 18|El envío cuesta {money}|Sé amable y breve|Responde siempre en español|Pide el número de pedido|No se admiten perros|El teléfono de atención es {phone}>.
